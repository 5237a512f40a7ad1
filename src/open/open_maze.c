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

bool open_empty_room(OpenMaze *maze, const Recipe *recipe, Progress progress, Error *error) {
    const Shape shape = recipe_shape(recipe);
    *maze = (OpenMaze){.recipe = *recipe};
    if (shape_is_lattice(shape) && rect_cell_count(shape_bounds(shape)) > MOST_STORED_CELLS) {
        return FAIL(error, "an empty room is held whole, and can have up to 4096 × 4096 cells");
    }
    Maze cells;
    Ends ends = {0};
    if (!maze_create_shaped(&cells, shape, PLANES_PLAIN, progress, error)) {
        return false;
    }
    maze_join_floor(&cells);
    ends_set_start(&ends, shape_start(shape));
    if (!ends_add_goal(&ends, shape_goal(shape), error)) {
        maze_destroy(&cells);
        return false;
    }
    maze->source = memory_source_create(&cells, &ends, false, error);
    if (maze->source) {
        open_maze_mark_edited(maze);
    }
    return maze->source != NULL;
}

void open_maze_mark_edited(OpenMaze *maze) {
    const Shape shape = source_shape(maze->source);
    const char *file = path_name(maze->name);
    char name[sizeof maze->name] = "";
    if (maze->is_edited) {
        return;
    }
    if (*file && !maze->has_recipe && !open_maze_id(maze)) {
        text_take(&file, "edited-");
        text_append(name, sizeof name, "edited-%s", file);
    } else if (shape.tessellation->traits & HAS_RINGS) {
        text_append(name, sizeof name, "drawn-%s-%" PRId64, shape.tessellation->name, shape.height);
    } else {
        text_append(name, sizeof name, "drawn-%s-%" PRId64 "x%" PRId64, shape.tessellation->name,
                    shape.width, shape.height);
    }
    memcpy(maze->name, name, sizeof name);
    maze->is_edited = true;
    maze->has_recipe = maze->goal_assumed = false;
    maze->recipe.mask = NULL;
    maze->recipe.moved = (MovedEnds){0};
    maze->notes = (Notes){0};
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
