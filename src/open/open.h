// Turns any MAZE argument into a source: a file, standard input, a maze ID, or a recipe.
#pragma once

#include "base/notes.h"
#include "generate/maze_id.h"
#include "maze/source.h"

typedef struct {
    Source *source;
    char name[1024]; // the path, or the ID
    bool has_recipe;
    Recipe recipe;
    bool goal_assumed;
    Notes notes;
} OpenMaze;

bool open_recipe(OpenMaze *maze, const Recipe *recipe, Progress progress, Error *error);
bool open_watched_recipe(OpenMaze *maze, const Recipe *recipe, Observer observer, Progress progress,
                         Error *error);

bool open_id(OpenMaze *maze, const char *id, MovedEnds moved, Progress progress, Error *error);

// An existing file wins over an ID.
bool open_argument(OpenMaze *maze, const char *argument, MovedEnds moved, Progress progress,
                   Error *error);

#define MOST_TILED_CELLS_HELD 0x1p30

// Gives it a source that has `whole`. A refusal says that `purpose` needs that.
bool open_maze_hold_whole(OpenMaze *maze, const char *purpose, int32_t threads, Progress progress,
                          Error *error);

// Whether its routes come from its tiers, with no search.
static inline bool open_maze_is_tiled(const OpenMaze *maze) {
    return maze->source->tier_shift > 0;
}

void open_maze_close(OpenMaze *maze);

// NULL for a masked maze, and for a file that does not keep one.
static inline const char *open_maze_id(const OpenMaze *maze) {
    return maze->source->id[0] ? maze->source->id : NULL;
}

// What to tell somebody whose maze has no route.
const char *open_maze_no_route_text(const OpenMaze *maze);
