// The outline of a picture, for a maze to take as its shape.
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

typedef struct {
    const char *path; // for messages
    int64_t width, height;
    uint64_t *inside; // a bit a pixel, in reading order
    bool by_name;     // its pixels stand for cells by their columns and rows, not by their places
} Mask;

// The mask that, when stretched, gives a maze of the same size the same solid cells.
bool mask_from_maze(Mask *mask, const Maze *maze, Error *error);
void mask_destroy(Mask *mask);

// Lays the picture over the maze, centred and in proportion unless `stretched`, and makes solid
// each cell that is mostly outside it. Returns false if it was stopped.
bool mask_apply(const Mask *mask, bool stretched, Progress progress, Maze *maze);
