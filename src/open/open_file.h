// Turns what a format's reader has found into a source, and fills in missing ends and the recipe.
#pragma once

#include "formats/format.h"
#include "open/open_maze.h"

// `maze` has only its name so far. Takes over `file`, even when it fails.
bool open_file(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error);
