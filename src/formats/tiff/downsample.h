// A picture from further off: each square of pixels becomes one. A route or an end in the square
// wins, so that it shows from any distance; else coloured ground, if there is much of it; else the
// grey of its walls and floor.
#pragma once

#include "formats/pixels/palette_index.h"

typedef struct {
    const uint8_t *indices;
    int64_t width, height; // multiples of the factor
    int64_t pitch;
} IndexedPixels;

// `factor` is 2 or 8. The result has the same pitch.
void downsample(IndexedPixels from, int64_t factor, uint8_t *to);
