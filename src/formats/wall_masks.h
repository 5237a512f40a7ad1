// Builds a maze from a bit mask of walls for each cell. Such formats give each inner wall twice,
// once from each side, and the two may disagree.
#pragma once

#include "maze/maze.h"

typedef struct {
    Cell cell;      // the one that has the wall
    Cell neighbour; // the one that does not
    Direction side; // from the first to the second
} WallMismatch;

// Opens a new maze's passages from a DirectionSet of walls for each cell, in reading order. Gaps
// in the outer wall stay shut. False if two cells disagree.
bool wall_masks_apply(Maze *maze, const uint8_t *walls, WallMismatch *mismatch);

// The name of a side in messages and in JSON, such as "east".
const char *wall_masks_side_name(Grid grid, Direction side);
