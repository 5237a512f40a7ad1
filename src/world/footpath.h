// The player's trail: the cells that they have stood in, in order.
#pragma once

#include "base/error.h"
#include "maze/grid.h"

enum { FOOTPATH_MOST_CELLS = 1 << 16 }; // some nine hours of walking; then the older half goes

typedef struct {
    Cell *cells;
    size_t count, capacity;
    uint64_t revision; // a hash of the cells, so that two trails never pass for one
} Footpath;

// Does nothing if that is where it already ends.
bool footpath_add(Footpath *path, Cell cell, Error *error);
bool footpath_copy(const Footpath *path, Footpath *copy, Error *error);
void footpath_destroy(Footpath *path);

// The way from one of its cells to another. NO_DIRECTION if that is a leap, or there is no such
// cell.
Direction footpath_move(const Footpath *path, Grid grid, size_t from, size_t to);

// It must not be empty.
Rect footpath_bounds(const Footpath *path);
