// The player's trail: the cells that they have stood in, in order.
#pragma once

#include "base/error.h"
#include "maze/grid.h"

enum { TRAIL_MOST_CELLS = 1 << 16 }; // some nine hours of walking; then the older half goes

typedef struct {
    Cell *cells;
    size_t count, capacity;
    uint64_t hash; // of the cells, so that two trails never pass for one
} Trail;

// Does nothing if that is where it already ends.
bool trail_add(Trail *trail, Cell cell, Error *error);
bool trail_copy(const Trail *trail, Trail *copy, Error *error);
void trail_destroy(Trail *trail);

// The way from one of its cells to another. NO_DIRECTION if that is a leap, or there is no such
// cell.
Direction trail_move(const Trail *trail, Grid grid, size_t from, size_t to);

// It must not be empty.
Rect trail_bounds(const Trail *trail);
