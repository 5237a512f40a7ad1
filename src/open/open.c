#include "open/open.h"

#include "base/path.h"
#include "open/open_file.h"

bool open_argument_with(OpenMaze *maze, const char *argument, ReadOptions options,
                        Progress progress, Error *error) {
    *maze = (OpenMaze){0};
    if (!path_exists(argument) && maze_id_resembles(argument)) {
        Recipe recipe;
        return maze_id_parse(argument, &recipe, error)
                   ? open_id(maze, argument, options.ends, progress, error)
                   : FAIL_AGAIN(error, "%s (and there is no such file)", error->message);
    }
    snprintf(maze->name, sizeof maze->name, "%s", argument);
    MazeFile file;
    return format_read_with(argument, options, progress, &file, error) &&
           open_file(maze, &file, options.ends, error);
}
