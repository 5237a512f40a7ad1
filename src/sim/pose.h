// Where somebody stands and which way they look, and the arithmetic of moving them about.
#pragma once

#include "maze/floor_plan.h"

#include <cglm/util.h>

typedef struct {
    Position position;
    float facing; // in radians, clockwise from up on the map
    float pitch;  // in radians, upward
} Pose;

static inline Point facing_direction(float facing) {
    return (Point){sinf(facing), -cosf(facing)};
}

static inline float direction_facing(Point direction) {
    return atan2f(direction.x, -direction.y);
}

// The clockwise turn from one facing to another, the shorter way round.
static inline float facing_difference(float from, float to) {
    return remainderf(to - from, 2 * GLM_PIf);
}

Point position_difference(const FloorPlan *plan, Position from, Position to);
Position position_moved(const FloorPlan *plan, Position position, Point offset);

// The side of its cell that a position lies beyond, or NO_DIRECTION.
Direction position_side_passed(const FloorPlan *plan, Position position);

// If it lies beyond one of some sides, the same position in the cell that this side leads to, which
// may be on another level.
Position position_through_side(const FloorPlan *plan, Position position, DirectionSet among);

// The height of the floor there, above that of its storey.
float position_floor_height(const FloorPlan *plan, Position position);

// The nearest position that is at least `inset` inside the centres of the outermost cells. Along an
// axis that is too short for that, it is the middle. A stored plan has its own bounds.
Position position_kept_within(const FloorPlan *plan, Position position, Rect bounds, Point inset);
