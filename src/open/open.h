// Opens a MAZE argument: a file, standard input or a maze ID. An existing file wins over an ID.
#pragma once

#include "formats/maze_file.h"
#include "open/open_maze.h"

bool open_argument_with(OpenMaze *maze, const char *argument, ReadOptions options,
                        Progress progress, Error *error);

static inline bool open_argument(OpenMaze *maze, const char *argument, MovedEnds moved,
                                 Progress progress, Error *error) {
    return open_argument_with(maze, argument, (ReadOptions){.ends = moved}, progress, error);
}
