// The part of a maze that is left when every dead end has been filled in: its loops, and the ways
// between them. Somebody there can always retreat to a loop, whichever side they are chased from.
#pragma once

#include "maze/maze.h"

// Closes every other passage. With `gridless`, corridors are several tiles wide, and a way round
// must go round some wall: what is left is a line down the middle of each such corridor.
bool loops_keep(Maze *maze, bool gridless, Error *error);

static inline bool loops_have(const Maze *loops, Cell cell) {
    return maze_exits(loops, maze_index(loops, cell)) != 0;
}
