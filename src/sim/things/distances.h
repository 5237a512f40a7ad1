// How many moves every cell is from some first cells, found breadth first.
#pragma once

#include "maze/maze.h"

#define UNREACHED UINT32_MAX

typedef struct {
    uint32_t *moves; // by index
    uint32_t *order; // the indices that were reached, nearest first
    size_t count;
} Distances;

// Destroy them whether or not this succeeds.
bool distances_create(Distances *distances, const Maze *maze, Error *error);
void distances_destroy(Distances *distances);

// Does nothing if the cell has been reached already.
static inline void distances_add(Distances *distances, CellIndex index, uint32_t moves) {
    if (distances->moves[index] == UNREACHED) {
        distances->moves[index] = moves;
        distances->order[distances->count++] = (uint32_t)index;
    }
}

// Spreads from the cells added so far, but not into those of the plane `barred`, which may be NULL.
void distances_spread(Distances *distances, const Maze *maze, const uint64_t *barred);
