// What is special to the tiles traced from a line drawing, where cell x,y is tile 2x+1,2y+1.
#pragma once

#include "formats/format.h"

// Stands a post wherever walls end. False if a room is filled in and yet has a door.
bool traced_lines_complete(Maze *tiles);

// Whether a long line of the grid has no wall on it at all.
bool traced_lines_lack_one(const Maze *tiles);

// If the outline is not a rectangle, sets `shaped` and makes the paper round it solid.
bool traced_lines_fill_outside(Maze *tiles, bool *shaped, Error *error);

// Replaces the file's tiles with cells, and moves its ends to them.
bool traced_lines_fold(MazeFile *file, Error *error);
