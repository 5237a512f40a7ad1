// Where a frame is seen from. Everything in a frame is measured from a cell near the eye, so the
// GPU only ever sees small numbers.
#pragma once

#include "scene/cameras/viewpoint.h"

// The origin moves in steps of this many cells, which the floor's pattern divides.
enum { CAMERA_ORIGIN_STEP = 8 };

typedef struct {
    const FloorPlan *plan;
    Grid grid;      // a lattice's own; for a meshed plan, unit squares in the plan's coordinates
    Cell origin;    // on that grid
    int32_t storey; // from whose floor heights are measured
    float lowest, highest; // of all that is built, from whichever storey they are measured
    bool is_among_walls;
    Point player;
    Point ahead; // on the ground
    float pitch;
    vec3s eye;
    Point middle;        // of the ground that is drawn: below the eye, unless the storeys are apart
    float reach;         // from there, to where the real walls end
    float haze_distance; // to where the fog is complete; among the walls, the same as the reach
    bool has_fog;
    mat4s view_projection;
    vec3s forward, right, up; // to the middle of the screen, and from there to its edges
    vec4s frustum[6];
} Camera;

static inline Point camera_ground(const Camera *camera) {
    return (Point){camera->eye.x, camera->eye.z};
}

static inline float camera_land_height(const Camera *camera) {
    return -LEVEL_HEIGHT * (float)camera->storey;
}

// From 0 among the walls to 1 high above them.
static inline float camera_altitude(const Camera *camera) {
    return glm_smoothstep(2, 14, camera->eye.y);
}

// The far band, which stands in for real walls, covers them over this much of the reach.
#define FAR_BAND_OVERLAP 13.0f

// From high enough, it covers them everywhere by this share, and at 1 they are not drawn.
#define FAR_ONLY_HEIGHT 100.0f
static inline float camera_far_share(const Camera *camera) {
    return camera->has_fog ? glm_smoothstep(0.68f * FAR_ONLY_HEIGHT, FAR_ONLY_HEIGHT, camera->eye.y)
                           : 0;
}

static inline bool camera_shows_walls(const Camera *camera) {
    return camera_far_share(camera) < 1;
}

Camera camera_create(const FloorPlan *plan, Viewpoint viewpoint, Position player, float aspect);

// The same view, in the coordinates of a storey whose floor is `offset` from this one's.
Camera camera_of_storey(const Camera *camera, int32_t storey, vec3s offset);

// Where a position is on the ground, measured from the origin.
Point camera_point(const Camera *camera, Position position);

// For a meshed plan: the unit square that holds a point.
static inline Cell camera_cell_at(const Camera *camera, Point point) {
    return (Cell){camera->origin.x + lrintf(point.x), camera->origin.y + lrintf(point.y)};
}

// Whether any of a box of wall height is short of the fog, and whether it might also be in view.
// The box has corners `a` and `b`, and is then grown by `margin`.
bool camera_reaches(const Camera *camera, Point a, Point b, float margin);
bool camera_may_see(const Camera *camera, Point a, Point b, float margin);

// How far up the screen, from 0 to 1, a level line appears that is `depth` ahead at `height`.
float camera_screen_height(const Camera *camera, float depth, float height);
