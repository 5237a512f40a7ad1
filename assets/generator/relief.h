// Turns the heights of a painted surface into a normal map, and into shading baked into its colour.
#pragma once

#include "paint.h"

typedef struct {
    Texel *texels;
    int32_t width, height;
    float texel_size; // in world units
    bool upright;     // a wall, which does not repeat downward and is lit from above
} Relief;

// The surface normal over `span` texels: x is to the right, y is up, and z is out of the surface.
vec3s relief_normal(const Relief *relief, int32_t x, int32_t y, int32_t span);

// A brightness to bake into the colour, so that a surface has depth even without its normal map.
float relief_shade(const Relief *relief, int32_t x, int32_t y);
