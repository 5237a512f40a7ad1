// Makes a MazewalkMaze, from a recipe, a file or an ID.
#include "base/path.h"
#include "formats/picture_reading/mask_picture.h"
#include "library/api.h"

#include <math.h>
#include <stdlib.h>

// Takes over `open`, even when it fails.
static MazewalkMaze *handle_for(OpenMaze *open, Error *error) {
    const Source *source = open->source;
    const Ends *ends = &source->ends;
    MazewalkMaze *maze = calloc(1, sizeof *maze + ends->goal_count * sizeof *maze->goals);
    if (!maze) {
        open_maze_close(open);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    maze->open = *open;
    maze->open.recipe.mask = NULL; // the mask was freed after carving
    for (size_t i = 0; i < ends->goal_count; i++) {
        maze->goals[i] = cell_to_public(ends->goals[i]);
    }
    for (size_t i = 0; i < open->notes.count; i++) {
        maze->notes[i] = maze->open.notes.lines[i];
    }
    maze->info = (MazewalkMazeInfo){
        .width = source->bounds.width,
        .height = source->bounds.height,
        .grid =
            plan_is_lattice(source->plan) ? (MazewalkGrid)source_grid(source) : MAZEWALK_GRID_OTHER,
        .tiled = source_is_tiled(open->source),
        .solid_walls = source->block_walls,
        .start = cell_to_public(ends->start),
        .goals = maze->goals,
        .goal_count = ends->goal_count,
        .id = open_maze_id(open),
        .notes = maze->notes,
        .note_count = open->notes.count,
        .grid_name = source->plan->shape.tessellation->name,
        .levels = source->plan->levels,
        .level_rows = source->bounds.height / source->plan->levels,
    };
    return maze;
}

static Cell cell_or_first(const MazewalkCell *cell) {
    return cell ? cell_from_public(*cell) : (Cell){0, 0};
}

static MovedEnds moved_ends(const MazewalkCell *start, const MazewalkCell *goal) {
    return (MovedEnds){start != NULL, goal != NULL, .from = cell_or_first(start),
                       .to = cell_or_first(goal)};
}

static bool take_recipe(const MazewalkRecipe *given, Recipe *recipe, Error *error) {
    static const Layout layouts[] = {[MAZEWALK_LAYOUT_DEFAULT] = LAYOUT_BY_SIZE,
                                     [MAZEWALK_LAYOUT_WHOLE] = LAYOUT_WHOLE,
                                     [MAZEWALK_LAYOUT_TILED] = LAYOUT_TILED};
    size_t algorithm = 0;
    if (!CHECK_OPTIONS(given, error) || !CHECK_RANGE(given, width, MAX_SIDE, error) ||
        !CHECK_RANGE(given, height, MAX_SIDE, error) ||
        !CHECK_RANGE(given, grid, MAZEWALK_GRID_HEX, error) ||
        !CHECK_RANGE(given, layout, MAZEWALK_LAYOUT_TILED, error) ||
        !CHECK_RANGE(given, braid, 1, error) || !CHECK_RANGE(given, terrain, 1, error) ||
        (given->algorithm &&
         !api_find_name(generator_names(), "algorithm", given->algorithm, &algorithm, error))) {
        return false;
    }
    const int64_t width = given->width ? given->width : recipe_default().width;
    *recipe = (Recipe){
        .generator = generator_at(algorithm),
        .tessellation = tessellation_of_grid((Grid)given->grid),
        .width = width,
        .height = given->height ? given->height : width,
        .both_sides_given = given->height > 0,
        .seed = given->seed,
        .layout = layouts[given->layout],
        .origin = cell_or_first(given->origin),
        .has_origin = given->origin != NULL,
        .braid = (uint32_t)lround(given->braid * THOUSANDTHS),
        .terrain = (uint32_t)lround(given->terrain * THOUSANDTHS),
        .moved = moved_ends(given->start, given->goal),
    };
    return true;
}

static bool take_shape(const MazewalkShape *given, Recipe *recipe, Error *error) {
    size_t grid = tessellation_index(recipe->tessellation);
    if (!api_check_options(given->reserved, COUNT_OF(given->reserved), NULL, error) ||
        !CHECK_RANGE(given, weave, 1, error) || !CHECK_RANGE(given, storeys, MOST_STOREYS, error) ||
        (given->grid && !api_find_name(tessellation_names(), "grid", given->grid, &grid, error))) {
        return false;
    }
    recipe_set_tessellation(recipe, tessellation_at(grid));
    recipe->weave = (uint32_t)lround(given->weave * THOUSANDTHS);
    recipe->storeys = (uint32_t)given->storeys;
    return true;
}

static bool report_sides_opened(const FloorPlan *plan, const Maze *indexing, Cell cell,
                                Observer observer, bool *follows) {
    const CellIndex index = maze_index(indexing, cell);
    for (Direction side = 0; side < plan_sides(plan); side++) {
        const Portal portal = plan_portal(plan, cell, side);
        if (portal.back != NO_DIRECTION && rect_contains(indexing->area, portal.cell) &&
            maze_index(indexing, portal.cell) > index) {
            if (!observer_notify(observer, (Step){index, 0, MARK_NONE, WALL_OPENED, side,
                                                  .follows = *follows})) {
                return false;
            }
            *follows = true;
        }
    }
    return true;
}

// mazewalk.h promises that the steps apply to a grid with every wall standing. For a generator that
// builds walls, this first reports them all as opened, in one turn.
static bool report_walls_opened(Shape shape, Observer observer, Progress progress, Error *error) {
    const Maze indexing = maze_indexing(shape);
    const FloorPlan *plan = plan_create(shape, progress, error);
    bool ok = plan != NULL;
    bool follows = false;
    for (Cell cell = {0, 0}; ok && cell.y < indexing.area.height; cell.y++) {
        for (cell.x = 0; ok && cell.x < indexing.area.width; cell.x++) {
            ok = report_sides_opened(plan, &indexing, cell, observer, &follows) ||
                 FAIL_STOPPED(error);
        }
    }
    plan_release(plan);
    return ok;
}

static bool carve(Recipe recipe, const MazewalkRecipe *given, OpenMaze *open, Error *error) {
    StepAdapter adapter;
    const Observer observer = api_observer(&adapter, given->watcher, recipe_shape(&recipe));
    const bool clears = observer.on_step && recipe.generator->traits & BUILDS_WALLS;
    Mask mask = {0};
    recipe.mask = given->mask ? &mask : NULL;
    const bool ok =
        (!given->mask || mask_picture_read(given->mask, &mask, error)) &&
        recipe_check(&recipe, error) &&
        (!clears || report_walls_opened(recipe_shape(&recipe), observer,
                                        api_progress(given->watcher), error)) &&
        open_watched_recipe(open, &recipe, observer, api_progress(given->watcher), error);
    mask_destroy(&mask);
    return ok;
}

MazewalkMaze *mazewalk_generate_shaped(const MazewalkRecipe *recipe, const MazewalkShape *shape,
                                       MazewalkError *error) {
    const MazewalkRecipe given = recipe ? *recipe : (MazewalkRecipe){0};
    Error cause;
    Recipe taken;
    OpenMaze open;
    const bool carved = take_recipe(&given, &taken, &cause) &&
                        (!shape || take_shape(shape, &taken, &cause)) &&
                        carve(taken, &given, &open, &cause);
    MazewalkMaze *maze = carved ? handle_for(&open, &cause) : NULL;
    api_result(maze, &cause, error);
    return maze;
}

MazewalkMaze *mazewalk_generate(const MazewalkRecipe *recipe, MazewalkError *error) {
    return mazewalk_generate_shaped(recipe, NULL, error);
}

static bool check_lattice(const char *name, Shape shape, Error *error) {
    return shape_is_lattice(shape) ||
           FAIL(error,
                "%s: this program takes only flat square and hex mazes; other shapes need "
                "mazewalk_open_shaped()",
                name);
}

// An ID tells its shape, so one that is not wanted is refused before it is carved.
static bool open_lattice(OpenMaze *open, const char *name, ReadOptions reading, Progress progress,
                         Error *error) {
    Recipe recipe;
    const bool is_id =
        !path_exists(name) && maze_id_resembles(name) && maze_id_parse(name, &recipe, error);
    if ((is_id && !check_lattice(name, recipe_shape(&recipe), error)) ||
        !open_argument_with(open, name, reading, progress, error)) {
        return false;
    }
    if (!check_lattice(name, source_shape(open->source), error)) {
        open_maze_close(open);
        return false;
    }
    return true;
}

static MazewalkMaze *open_named(const char *name, const MazewalkOpenOptions *options,
                                bool any_shape, MazewalkError *error) {
    const MazewalkOpenOptions given = options ? *options : (MazewalkOpenOptions){0};
    const ReadOptions reading = {.ends = moved_ends(given.start, given.goal), .wall = given.wall};
    Error cause;
    OpenMaze open;
    const bool opened =
        CHECK_GIVEN(name, &cause) && CHECK_OPTIONS(&given, &cause) &&
        (!given.wall || *given.wall || FAIL_MISUSE(&cause, "wall names no symbol")) &&
        (any_shape ? open_argument_with : open_lattice)(&open, name, reading,
                                                        api_progress(given.watcher), &cause);
    MazewalkMaze *maze = opened ? handle_for(&open, &cause) : NULL;
    api_result(maze, &cause, error);
    return maze;
}

MazewalkMaze *mazewalk_open(const char *name, const MazewalkOpenOptions *options,
                            MazewalkError *error) {
    return open_named(name, options, false, error);
}

MazewalkMaze *mazewalk_open_shaped(const char *name, const MazewalkOpenOptions *options,
                                   MazewalkError *error) {
    return open_named(name, options, true, error);
}

void mazewalk_close(MazewalkMaze *maze) {
    if (maze) {
        open_maze_close(&maze->open);
        free(maze);
    }
}

const MazewalkMazeInfo *mazewalk_maze_info(const MazewalkMaze *maze) {
    return maze ? &maze->info : NULL;
}
