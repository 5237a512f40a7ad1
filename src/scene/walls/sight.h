// What can be seen from below the walls' tops, as far as the fog. It is recorded in the cells of
// the camera's grid: each room counts as the one that holds its centre.
#pragma once

#include "scene/cameras/camera.h"
#include "scene/walls/chunk_cache.h"
#include "sim/dimensions.h"

enum { SIGHT_RADIUS = VIEW_DISTANCE + 3, SIGHT_SIDE = 2 * SIGHT_RADIUS + 1 };

// One bit for each storey.
typedef uint32_t StoreySet;

typedef struct {
    Rect range;     // the cells that the arrays cover
    Rect extent;    // round the rooms that are seen
    float depth;    // how far ahead they reach, or INFINITY where no wall stops the view
    float distance; // to the centre of the furthest
    StoreySet storeys;
    StoreySet rooms[SIGHT_SIDE][SIGHT_SIDE];
    StoreySet corners[SIGHT_SIDE][SIGHT_SIDE]; // of those rooms, in a stored plan
} Sight;

void sight_look(Sight *sight, const ChunkCache *chunks, const Camera *camera, Position eye);
bool sight_sees_any(const Sight *sight, Rect cells);

// For a stored plan. `point` is a room's centre, or within a wall's thickness of its corner.
bool sight_sees_room(const Sight *sight, const Camera *camera, Point point);
bool sight_sees_corner(const Sight *sight, const Camera *camera, Point point);

// Light is worked out for a little more than is seen, so that it can last while the player moves.
static inline Rect sight_lit_extent(const Sight *sight) {
    return rect_grown(sight->extent, 1);
}
