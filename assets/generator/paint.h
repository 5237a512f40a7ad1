// What the texture painters share: seamless noise, and a few ways to blend colours.
#pragma once

#include "scene/theme.h"
#include "sim/dimensions.h"

typedef struct {
    vec3s colour;
    float height;  // in world units, for relief
    float opacity; // of a landmark; a surface need not set it
} Texel;

// Paints the point x,y of a surface, measured in world units from its top left.
typedef Texel Painter(float x, float y);

// Every texture repeats sideways after this many units. Horizontal ones repeat downward too.
#define PATTERN_LENGTH 4.0f

// Landmarks stand side by side, each in a square one unit across.
enum { LANDMARK_COUNT = 6 };

Painter paint_hedge, paint_hedge_top, paint_path, paint_lawn, paint_flowers, paint_day;
Painter paint_masonry, paint_coping, paint_flagstones, paint_rock, paint_banners, paint_night;
Painter paint_panels, paint_panel_top, paint_grid, paint_signs, paint_dusk;

// A pseudo-random number from 0 to 1 that depends only on the arguments.
float hash(int32_t x, int32_t y, int32_t salt);

// Fractal gradient noise from 0 to 1. Its coarsest octave has `features` bumps across the pattern.
float noise(float x, float y, int32_t features, int32_t octaves, int32_t salt);

// One point of a jittered grid: each square of the grid holds one, at a random position.
typedef struct {
    int32_t key;
    vec2s centre;
    vec2s away; // from `centre` to the point being painted, in grid squares
} ScatterPoint;

// scatter_point_near() gives the points in the 3x3 squares round x,y, as `which` runs from 0 to 8.
// Their order is the same from every texel, so overlapping shapes stack consistently.
enum { POINTS_NEARBY = 9 };
ScatterPoint scatter_point_near(float x, float y, int32_t across, int32_t salt, int32_t which);

// Negative inside one of LANDMARK_COUNT plain shapes, which fit a circle of radius 1.
float emblem_distance(int32_t which, vec2s point);

static inline int32_t wrapped(int32_t index, int32_t count) {
    return (index % count + count) % count;
}

static inline vec3s rgb(float red, float green, float blue) {
    return (vec3s){{red, green, blue}};
}

static inline vec3s shaded(vec3s colour, float brightness) {
    return glms_vec3_scale(colour, brightness);
}

// Moves `share` of the way to another colour.
static inline vec3s blend(vec3s from, vec3s to, float share) {
    return glms_vec3_lerpc(from, to, share);
}

// Paints a colour and a height over a texel, with `share` as their opacity.
static inline Texel cover(Texel under, vec3s colour, float height, float share) {
    const float opacity = glm_lerp(under.opacity, 1, share);
    return (Texel){blend(under.colour, colour, share), glm_lerp(under.height, height, share),
                   opacity};
}

// Turns a signed distance into coverage: 1 inside the shape and 0 outside, with an edge that fades
// over `blur` on each side.
static inline float coverage(float distance, float blur) {
    return glm_smoothstep(blur, -blur, distance);
}
