// The cells that can be seen from below the walls' tops. Each open edge is a portal: a wedge of
// sight goes through it, and narrows at every portal after, until it closes or reaches the fog.
#pragma once

#include "scene/cameras/camera.h"
#include "scene/walls/chunk_cache.h"
#include "sim/dimensions.h"

enum { SIGHT_RADIUS = VIEW_DISTANCE + 3, SIGHT_SIDE = 2 * SIGHT_RADIUS + 1 };

typedef struct {
    Rect range;  // the cells that `seen` covers
    Rect extent; // round those that are seen
    float depth; // how far ahead they reach, or INFINITY where no wall stops the view
    bool seen[SIGHT_SIDE][SIGHT_SIDE];
} Sight;

void sight_look(Sight *sight, const ChunkCache *chunks, const Camera *camera, Position eye);
bool sight_sees_any(const Sight *sight, Rect cells);

// Light is worked out for a little more than is seen, so that it can last while the player moves.
static inline Rect sight_lit_extent(const Sight *sight) {
    return rect_grown(sight->extent, 1);
}
