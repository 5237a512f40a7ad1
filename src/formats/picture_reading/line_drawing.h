// What is special to the tiles traced from a line drawing, where cell x,y is tile 2x+1,2y+1.
#pragma once

#include "formats/format.h"

// Stands a post wherever walls end. False if a room is filled in and yet has a door.
bool line_drawing_add_posts(Maze *blocks);

// Whether a long line of the grid has no wall on it at all.
bool line_drawing_has_bare_line(const Maze *blocks);

// If the outline is not a rectangle, sets `shaped` and makes the paper round it solid.
bool line_drawing_fill_outside(Maze *blocks, bool *shaped, Error *error);

// Replaces the file's tiles with cells, and moves its ends to them.
bool line_drawing_to_cells(MazeFile *file, Error *error);
