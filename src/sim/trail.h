// The player's trail: the cells that they have stood in, in order.
#pragma once

#include "base/error.h"
#include "maze/grid.h"

enum {
    TRAIL_MOST_CELLS = 1 << 16
}; // about nine hours of walking; past that, the older half is dropped

typedef struct {
    Cell *cells;
    size_t count, capacity;
    uint64_t hash; // of the cells, to tell cheaply whether the trail has changed
} Trail;

// The hash of a trail once it has gone on to `cell`.
uint64_t trail_hash_after(uint64_t hash, Cell cell);

// Does nothing if the trail already ends in that cell.
bool trail_add(Trail *trail, Cell cell, Error *error);
bool trail_copy(const Trail *trail, Trail *copy, Error *error);
void trail_destroy(Trail *trail);

// The direction from the trail's cell number `from` to number `to`. NO_DIRECTION if they are not
// neighbours, or there is no number `to`.
Direction trail_move(const Trail *trail, Grid grid, size_t from, size_t to);

// It must not be empty.
Rect trail_bounds(const Trail *trail);
