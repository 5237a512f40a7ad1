// A maze that is ready to use, with its name and origin, and how to make one from a recipe or ID.
#pragma once

#include "base/notes.h"
#include "generate/maze_id.h"
#include "maze/source.h"

typedef struct {
    Source *source;
    char name[1024]; // the path, or the ID
    bool has_recipe;
    Recipe recipe;
    bool goal_assumed; // the file marks no goal, so its format's usual one was taken
    Notes notes;
    bool is_edited; // drawn by hand. Any `recipe` is only the one that it began from
} OpenMaze;

bool open_recipe(OpenMaze *maze, const Recipe *recipe, Progress progress, Error *error);
bool open_watched_recipe(OpenMaze *maze, const Recipe *recipe, Observer observer, Progress progress,
                         Error *error);

bool open_id(OpenMaze *maze, const char *id, MovedEnds moved, Progress progress, Error *error);

// A room of the recipe's shape, with no wall but the outer one.
bool open_empty_room(OpenMaze *maze, const Recipe *recipe, Progress progress, Error *error);

// For a maze that is drawn by hand: gives it a name that no other would be taken for.
void open_maze_mark_edited(OpenMaze *maze);

#define MOST_TILED_CELLS_HELD 0x1p30

// Replaces the source with one in memory, unless it is there. A refusal says `purpose` needs that.
bool open_maze_load(OpenMaze *maze, const char *purpose, int32_t threads, Progress progress,
                    Error *error);

void open_maze_close(OpenMaze *maze);

// NULL for a masked maze, and for a file that does not keep one.
static inline const char *open_maze_id(const OpenMaze *maze) {
    return maze->source->id[0] ? maze->source->id : NULL;
}

// What to tell somebody whose maze has no route.
const char *open_maze_no_route_text(const OpenMaze *maze);
