// Where a frame is seen from. Everything in a frame is measured from a cell near the eye, so the
// GPU only ever sees small numbers.
#pragma once

#include "scene/cameras/viewpoint.h"

// The origin moves in steps of this many cells, which the floor's pattern divides.
enum { CAMERA_ORIGIN_STEP = 8 };

typedef struct {
    Cell origin;
    Point player;
    Point ahead; // on the ground
    float pitch;
    vec3s eye;
    float reach; // along the ground, to where the fog is complete
    mat4s view_projection;
    vec3s forward, right, up; // to the middle of the screen, and from there to its edges
    vec4s frustum[6];
} Camera;

static inline Point camera_ground(const Camera *camera) {
    return (Point){camera->eye.x, camera->eye.z};
}

Camera camera_create(Grid grid, Viewpoint viewpoint, Position player, float aspect);

// Whether any of a box of wall height might be in view and short of the fog. The box has corners
// `a` and `b`, and is then grown by `margin`.
bool camera_may_see(const Camera *camera, Point a, Point b, float margin);

// How far up the screen, from 0 to 1, a level line appears that is `depth` ahead at `height`.
float camera_screen_height(const Camera *camera, float depth, float height);
