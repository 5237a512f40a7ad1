// A file may say which maze ID it was made from, and may have been edited since.
#pragma once

#include "open/open_maze.h"

// Gives `maze` the ID, with any moved ends, if that still makes the very same maze. Else it adds a
// note. `id` may be empty.
bool claimed_id_adopt(OpenMaze *maze, const char *id, MovedEnds moved, Error *error);
