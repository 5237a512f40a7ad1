#include "open/open_maze.h"

#include "base/path.h"
#include "open/memory_source.h"
#include "tiled/tiled_source.h"

#include <inttypes.h>
#include <stdio.h>

bool open_watched_recipe(OpenMaze *maze, const Recipe *recipe, Observer observer, Progress progress,
                         Error *error) {
    *maze = (OpenMaze){.has_recipe = true, .recipe = *recipe};
    snprintf(maze->name, sizeof maze->name, "%s", maze_id_format(recipe).text);
    if (recipe->mask) {
        snprintf(maze->name, sizeof maze->name, "%s by %s, seed %" PRIu64,
                 path_name(recipe->mask->path), recipe->generator->name, recipe->seed);
    }
    Carving carving;
    if (recipe_is_tiled(recipe)) {
        maze->source = recipe_check(recipe, error) ? tiled_source_create(recipe, error) : NULL;
    } else if (recipe_carve(recipe, observer, progress, &carving, error)) {
        maze->notes = carving.notes;
        maze->source = memory_source_create(&carving.maze, &carving.ends, false, error);
    }
    if (maze->source && !recipe->mask) {
        snprintf(maze->source->id, sizeof maze->source->id, "%s", maze_id_format(recipe).text);
    }
    return maze->source != NULL;
}

bool open_recipe(OpenMaze *maze, const Recipe *recipe, Progress progress, Error *error) {
    return open_watched_recipe(maze, recipe, NO_OBSERVER, progress, error);
}

bool open_id(OpenMaze *maze, const char *id, MovedEnds moved, Progress progress, Error *error) {
    Recipe recipe;
    if (!maze_id_parse(id, &recipe, error)) {
        return false;
    }
    const Shape shape = recipe_shape(&recipe);
    if (!moved_ends_resolve(&moved, numbering_of_shape(shape), shape, error)) {
        return false;
    }
    moved_ends_update(&recipe.moved, moved);
    return open_recipe(maze, &recipe, progress, error);
}

bool open_maze_load(OpenMaze *maze, const char *purpose, int32_t threads, Progress progress,
                    Error *error) {
    const Source *source = maze->source;
    if (source_is_in_memory(source)) {
        return true;
    }
    if (source_is_tiled(maze->source) && rect_cell_count(source->bounds) > MOST_TILED_CELLS_HELD) {
        return FAIL(error,
                    "%s needs the whole maze in memory, which for a tiled maze stops at 2^30 cells",
                    purpose);
    }
    Source *whole = memory_source_load((SourcePass){source, threads, progress}, error);
    if (whole) {
        source_release(maze->source);
        maze->source = whole;
    }
    return whole != NULL;
}

void open_maze_close(OpenMaze *maze) {
    source_release(maze->source);
    maze->source = NULL;
}

const char *open_maze_no_route_text(const OpenMaze *maze) {
    return maze->goal_assumed
               ? "no route to the usual goal, as the file marks none; choose a goal with --to"
               : "no route from the start to a goal";
}
