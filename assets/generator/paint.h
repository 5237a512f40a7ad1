// What the texture painters share: noise that tiles, and a few blends.
#pragma once

#include "base/common.h"

#include <cglm/struct.h>

typedef struct {
    vec3s colour;
    float height; // in world units, for relief
} Texel;

// Paints the point x,y of a surface, measured in world units from its top left.
typedef Texel Painter(float x, float y);

// Each repeats sideways after this many units, and level ones downward as well.
#define PATTERN_LENGTH 4.0f
#define WALL_PICTURE_HEIGHT 0.86f

Painter paint_wall, paint_floor, paint_top, paint_sky;

// From 0 to 1, and always the same for the same numbers.
float hash(int32_t x, int32_t y, int32_t salt);

// Smooth noise from 0 to 1 with `features` of them across the pattern, and `octaves` of detail.
float noise(float x, float y, int32_t features, int32_t octaves, int32_t salt);

static inline int32_t wrapped(int32_t index, int32_t count) {
    return (index % count + count) % count;
}

static inline vec3s rgb(float red, float green, float blue) {
    return (vec3s){{red, green, blue}};
}

// Moves `share` of the way to another colour.
static inline vec3s blend(vec3s from, vec3s to, float share) {
    return glms_vec3_lerpc(from, to, share);
}
