// Spreads a picture's brightest light, and maps it all to a display's colours.
#pragma once

#include "render/world.h"

enum { BLOOM_LEVELS = 5 };

typedef struct {
    Target levels[BLOOM_LEVELS]; // each half the size of the last
} Bloom;

// From the world's target into the window.
void bloom_and_show(Bloom *bloom, const WorldPass *pass);
void bloom_destroy(Bloom *bloom);
