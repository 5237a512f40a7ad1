// What a painted surface's heights do to the light.
#pragma once

#include "paint.h"

typedef struct {
    Texel *texels;
    int32_t width, height;
    float texel_size; // in world units
    bool upright;     // a wall, which does not repeat downward and is lit from above
} Relief;

// x is to the right, y is upward, and z is out of the surface. `span` is in texels.
vec3s relief_normal(const Relief *relief, int32_t x, int32_t y, int32_t span);

// Shade to paint in, so that a surface has depth even without its bumps.
float relief_shade(const Relief *relief, int32_t x, int32_t y);
