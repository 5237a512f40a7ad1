#include "open/open.h"

#include "base/path.h"
#include "formats/link/drawing_link.h"
#include "open/open_file.h"

static bool open_link(OpenMaze *maze, const char *word, MovedEnds moved, Error *error) {
    MazeFile file;
    snprintf(maze->name, sizeof maze->name, "the link"); // for messages about its ends
    if (!drawing_link_read(word, &file, error) || !open_file(maze, &file, moved, error)) {
        return false;
    }
    maze->name[0] = '\0';
    open_maze_mark_edited(maze);
    return true;
}

bool open_argument_with(OpenMaze *maze, const char *argument, ReadOptions options,
                        Progress progress, Error *error) {
    *maze = (OpenMaze){0};
    if (!path_exists(argument) && drawing_link_find(argument)) {
        return open_link(maze, drawing_link_find(argument), options.ends, error);
    }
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
