// The steps that only line drawings need. They are sampled as blocks, with cell x,y at block
// 2x+1,2y+1, and turned into thin-walled cells at the end.
#pragma once

#include "formats/format.h"

#define THICKEST_LINE 0.38 // of a cell; thicker walls are read as blocks

// Adds a post wherever a wall ends. False if a room is filled in and yet has a door, which means
// that the grid does not fit.
bool line_drawing_add_posts(Maze *blocks);

// Whether a long line of the grid has no wall on it at all.
bool line_drawing_has_bare_line(const Maze *blocks);

// Whether the outline is not a rectangle.
bool line_drawing_is_shaped(const Maze *blocks);

// Makes the paper round a shaped outline solid.
bool line_drawing_fill_outside(Maze *blocks, Error *error);

// How many walls have floor on at least one side.
int64_t line_drawing_count_walls(const Maze *blocks);

// Replaces the file's blocks with cells, and moves its ends to them.
bool line_drawing_to_cells(MazeFile *file, Error *error);
