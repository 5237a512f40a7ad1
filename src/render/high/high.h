// Draws the solid world in `high`, into a target of half floats.
//
// The target holds the square root of linear light, with no upper limit. Below 1 that is a
// display's colour, so markers are drawn over it just as in `low`. Its alpha says how much of a
// pixel is such a marker, which tone mapping then leaves alone: its colour stays that of the
// legend.
#pragma once

#include "render/high/bloom.h"
#include "render/high/shadow_map.h"

typedef struct {
    Instances patches;
    GLuint noise; // painted when first needed
    ShadowMap shadow_map;
    Target mirror;
    Bloom bloom;
} HighRenderer;

HighRenderer high_create(void);
void high_destroy(HighRenderer *high);

// It leaves blending on, and depth tested but not written.
void high_draw(HighRenderer *high, const WorldPass *pass);

// Whether what is blended from now on is light, to be tone mapped, or else a marker.
void high_blend_light(bool is_light);
