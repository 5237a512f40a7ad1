// Opens a MAZE argument: a file, standard input or a maze ID. An existing file wins over an ID.
#pragma once

#include "open/open_maze.h"

bool open_argument(OpenMaze *maze, const char *argument, MovedEnds moved, Progress progress,
                   Error *error);
