// Where a camera stands and what it takes in, and the arithmetic of moving one about.
#pragma once

#include "maze/geometry.h"

#include <cglm/struct.h>

#define USUAL_ASPECT (16.0f / 9)

typedef struct {
    Position position;
    float facing; // in radians, clockwise from up on the map
    float pitch;  // in radians, upward
} Pose;

// Tangents of half the field of view. A narrow picture grows taller to keep its width.
typedef struct {
    float half_height, least_half_width;
} Lens;

typedef struct {
    Pose pose;
    float height;
    Lens lens;
    Position subject; // what the picture is of, and so the middle of the minimap
} Viewpoint;

static inline Point facing_direction(float facing) {
    return (Point){sinf(facing), -cosf(facing)};
}

static inline float direction_facing(Point direction) {
    return atan2f(direction.x, -direction.y);
}

// The shorter way round, clockwise.
static inline float facing_difference(float from, float to) {
    return remainderf(to - from, 2 * GLM_PIf);
}

static inline vec3s look_direction(float facing, float pitch) {
    const Point ahead = facing_direction(facing);
    return (vec3s){{ahead.x * cosf(pitch), sinf(pitch), ahead.y * cosf(pitch)}};
}

// How much of a gap closes in `seconds`, if about two thirds does in `easing_seconds`.
static inline float eased_share(float seconds, float easing_seconds) {
    return 1 - expf(-seconds / easing_seconds);
}

// The degrees are across a picture of the usual aspect.
Lens lens_of_field(float degrees);

Point position_difference(Grid grid, Position from, Position to);
Position position_moved(Grid grid, Position position, Point way);

// The nearest place that is `inset` within the centres of the outermost cells, or else midway.
Position position_kept_within(Grid grid, Position position, Rect bounds, Point inset);
