// Questions about a square maze of blocks that has only its solid plane filled in, as both readers
// hold one until they are sure of it.
#pragma once

#include "maze/stats.h"

// A block outside the grid is neither solid nor floor.
static inline bool blocks_solid_at(const Maze *blocks, int64_t x, int64_t y) {
    return rect_contains(blocks->area, (Cell){x, y}) &&
           maze_is_solid(blocks, maze_index(blocks, (Cell){x, y}));
}

static inline bool blocks_floor_at(const Maze *blocks, int64_t x, int64_t y) {
    return rect_contains(blocks->area, (Cell){x, y}) &&
           !maze_is_solid(blocks, maze_index(blocks, (Cell){x, y}));
}

// The stats that the maze would have with its floor joined. It is left with no passages.
static inline bool blocks_count_stats(Maze *blocks, MazeStats *stats, Error *error) {
    maze_join_floor(blocks);
    const bool ok = maze_count_stats(blocks, NO_PROGRESS, stats, error);
    maze_close_all(blocks);
    return ok;
}
