// Where a camera stands and what it takes in.
#pragma once

#include "canvas/box.h"
#include "sim/pose.h"

#include <cglm/struct.h>

#define USUAL_ASPECT (16.0f / 9)
#define WIDEST_ASPECT 2.6f // a picture that is wider still loses height instead

// Tangents of half the field of view. A narrow picture grows taller to keep its width.
typedef struct {
    float half_height, least_half_width;
} Lens;

// Storeys pulled apart, and stacked in one or more columns.
typedef struct {
    float spread; // from 0, as they are built, to 1
    int32_t rows; // 0 unless they are shown apart
    Point pitch;  // across from column to column, and up from storey to storey
    float reach;  // how far round the subject each is shown
} StoreyStack;

typedef struct {
    Pose pose;
    float height; // above the floor of the pose's storey
    Lens lens;
    Position subject; // what the picture is of, and so the middle of the minimap
    Insets margins;   // shares of the screen that panels take; the lens fills what is left
    float floor;      // the height of the stair or the bridge that the eye stands on
    StoreyStack stack;
} Viewpoint;

static inline bool viewpoint_has_storeys_apart(const Viewpoint *viewpoint) {
    return viewpoint->stack.rows > 0;
}

// The degrees are across a picture of the usual aspect.
static inline Lens lens_of_field(float degrees) {
    const float half_height = tanf(glm_rad(degrees) / 2) / USUAL_ASPECT;
    return (Lens){half_height, 0.94f * half_height};
}

static inline vec3s point_at_height(Point point, float height) {
    return (vec3s){{point.x, height, point.y}};
}

static inline vec3s look_direction(float facing, float pitch) {
    const Point ahead = facing_direction(facing);
    return (vec3s){{ahead.x * cosf(pitch), sinf(pitch), ahead.y * cosf(pitch)}};
}

// How much of a gap closes in `seconds`, if about two thirds does in `easing_seconds`.
static inline float eased_share(float seconds, float easing_seconds) {
    return 1 - expf(-seconds / easing_seconds);
}
