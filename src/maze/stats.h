// Counts that describe a maze's shape, from one flood fill of all its cells.
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

typedef struct {
    uint64_t cells; // not counting solid ones
    uint64_t passages;
    uint64_t components;
    uint64_t loops;
    uint64_t dead_ends;
    Cell largest_first; // the largest component's first and last cells, in reading order
    Cell largest_last;
} MazeStats;

bool maze_count_stats(const Maze *maze, Progress progress, MazeStats *stats, Error *error);

// Makes every cell solid that cannot be reached from `cell`. The maze must have a solid plane.
bool maze_keep_component(Maze *maze, Cell cell, Progress progress, Error *error);
