// Carries out a recipe: the outline, the spanning tree, then loops and rough ground.
#include "generate/post_processing.h"
#include "generate/recipe.h"
#include "maze/stats.h"

#include <inttypes.h>

static bool check_inside(const Maze *maze, bool given, Cell cell, const char *role, Error *error) {
    return !given || !maze_is_solid(maze, maze_index(maze, cell)) ||
           FAIL(error, "%s %" PRId64 ",%" PRId64 " is outside the mask's largest island", role,
                cell.x, cell.y);
}

// Applies the mask. A maze must be connected, so only the mask's largest component is kept.
static bool cut_outline(const Recipe *recipe, Carving *carving, Cell *origin, Cell *goal,
                        Progress progress, Error *error) {
    Maze *maze = &carving->maze;
    if (!mask_apply(recipe->mask, recipe->both_sides_given, progress, maze)) {
        return FAIL_STOPPED(error);
    }
    maze_join_floor(maze);
    MazeStats stats;
    if (!maze_count_stats(maze, progress, &stats, error)) {
        return false;
    }
    if (stats.cells == 0) {
        return FAIL(
            error,
            "%s: no cell falls on a dark, opaque part of it; use a dark shape, or a larger --size",
            recipe->mask->path);
    }
    if (stats.components > 1) {
        if (!maze_keep_component(maze, stats.largest_first, progress, error)) {
            return false;
        }
        notes_add(&carving->notes,
                  "the mask has %" PRIu64
                  " separate islands; the largest is kept, and %s of %s cells are left out",
                  stats.components, text_grouped(stats.cells - maze_floor_count(maze)).text,
                  text_grouped(stats.cells).text);
    }
    maze_close_all(maze);
    *origin = recipe->has_origin ? recipe->origin : stats.largest_first;
    *goal = stats.largest_last;
    const MovedEnds moved = recipe->moved;
    return check_inside(maze, true, *origin, "the origin", error) &&
           check_inside(maze, moved.has_from, moved.from, "the start", error) &&
           check_inside(maze, moved.has_to, moved.to, "the goal", error);
}

static bool carve_tree(const Generator *generator, Carver *carver) {
    if (!maze_is_lattice(&carver->maze)) {
        return (generator->carve_stored ? generator->carve_stored : generator->carve)(carver) &&
               (carver->maze.plan->levels == 1 || carver->stopped || open_through_ways(carver));
    }
    const bool uses_kernel = generator->kernel && !carver_is_watched(carver);
    return (uses_kernel ? generator->kernel : generator->carve)(carver);
}

static bool carve(const Recipe *recipe, Observer observer, Progress progress, Carving *carving,
                  Error *error) {
    Maze *maze = &carving->maze;
    Cell origin = recipe_origin(recipe);
    Cell goal = shape_goal(recipe_shape(recipe));
    if (recipe->mask && !cut_outline(recipe, carving, &origin, &goal, progress, error)) {
        return false;
    }
    Carver carver = {
        .maze = *maze,
        .origin = maze_index(maze, origin),
        .random = random_from_seed(recipe->seed),
        .observer = observer,
        .progress = progress,
        .passages_needed = maze_floor_count(maze) - 1,
    };
    const bool had_memory = carve_tree(recipe->generator, &carver) &&
                            (recipe->braid == 0 || braid(&carver, recipe->braid, recipe->seed));
    assert(!had_memory || carver.stopped || carver.passages_opened == carver.passages_needed);
    if (carver.stopped ||
        (recipe->terrain > 0 && !lay_terrain(maze, recipe->terrain, recipe->seed, progress))) {
        return FAIL_STOPPED(error);
    }
    ends_set_start(&carving->ends, origin);
    return (had_memory || FAIL_NO_MEMORY(error)) && ends_add_goal(&carving->ends, goal, error) &&
           ends_move(&carving->ends, recipe->moved, error);
}

static bool check_ends(const Recipe *recipe, const FloorPlan *plan, Error *error) {
    const MovedEnds moved = recipe->moved;
    return plan_check_cell(plan, recipe_origin(recipe), "the origin", error) &&
           (!moved.has_from || plan_check_cell(plan, moved.from, "the start", error)) &&
           (!moved.has_to || plan_check_cell(plan, moved.to, "the goal", error));
}

static bool create_maze(const Recipe *recipe, Progress progress, Maze *maze, Error *error) {
    const Planes planes = (recipe->mask ? PLANE_SOLID : 0) | (recipe->terrain ? PLANE_ROUGH : 0);
    return maze_create_shaped(maze, recipe_shape(recipe), planes, progress, error) &&
           check_ends(recipe, maze->plan, error);
}

bool recipe_carve(const Recipe *recipe, Observer observer, Progress progress, Carving *carving,
                  Error *error) {
    assert(!recipe_is_tiled(recipe));
    *carving = (Carving){0};
    ProgressRange planning = {progress, 0, recipe_is_lattice(recipe) ? 0 : 0.4};
    ProgressRange rest = {progress, planning.to, 1};
    const bool ok = recipe_check(recipe, error) &&
                    create_maze(recipe, progress_in_range(&planning), &carving->maze, error) &&
                    carve(recipe, observer, progress_in_range(&rest), carving, error);
    if (!ok) {
        carving_destroy(carving);
    }
    return ok;
}

void carving_destroy(Carving *carving) {
    maze_destroy(&carving->maze);
    ends_destroy(&carving->ends);
}
