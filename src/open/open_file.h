// Makes a source of what a reader has found, settling its ends and its recipe.
#pragma once

#include "formats/format.h"
#include "open/open.h"

// `maze` has only its name so far. Takes over `file`, even when it fails.
bool open_file(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error);
