// How far each cell is from the start, as a shade for a picture.
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

// A byte for each spot, for the caller to free: from 1 at the start to 255 at the furthest cell,
// and 0 where nothing reaches.
uint8_t *flood_shades(const Maze *maze, Cell start, Progress progress, Error *error);
