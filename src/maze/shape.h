// All that decides a maze's floor plan, before any passage is carved.
#pragma once

#include "maze/tessellation.h"

enum { MOST_STOREYS = 32, MOST_STORED_CELLS = 1 << 24, THOUSANDTHS = 1000 };

typedef struct {
    const Tessellation *tessellation;
    int64_t width, height; // of one storey; for a round maze, both are its rings
    uint32_t weave;        // thousandths of the possible crossings that have a bridge
    uint32_t storeys;      // 0 means 1
    uint64_t seed;         // places bridges and stairs, and the corners of irregular cells
} Shape;

// Whether it is one flat level of squares or hexes, which can be of any size. Every other shape has
// a stored plan, and is held whole.
static inline bool shape_is_lattice(Shape shape) {
    return shape.tessellation->grid != NO_GRID && shape.weave == 0 && shape.storeys <= 1;
}

static inline uint32_t shape_storeys(Shape shape) {
    return shape.storeys > 1 ? shape.storeys : 1;
}

// Its storeys, or the ground and the bridges.
static inline int32_t shape_levels(Shape shape) {
    return shape.weave > 0 ? 2 : (int32_t)shape_storeys(shape);
}

// One level's measures, without any tables.
Patch shape_patch(Shape shape);

// The rectangle that holds the cells of every level.
Rect shape_bounds(Shape shape);

// The usual ends: opposite corners, of the ground and the top storey; or the rim and the centre.
Cell shape_start(Shape shape);
Cell shape_goal(Shape shape);

// Whether they give the same floor plan.
bool shape_equal(Shape a, Shape b);

// Refuses, before any work, a shape that cannot be made. The message names what can.
bool shape_check(Shape shape, Error *error);
