// Makes a MazewalkMaze, from a recipe, a file or an ID.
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
        .grid = (MazewalkGrid)source_grid(source),
        .tiled = source_is_tiled(open->source),
        .solid_walls = source->block_walls,
        .start = cell_to_public(ends->start),
        .goals = maze->goals,
        .goal_count = ends->goal_count,
        .id = open_maze_id(open),
        .notes = maze->notes,
        .note_count = open->notes.count,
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

// mazewalk.h promises that the steps apply to a grid with every wall standing. For a generator that
// builds walls, this first reports them all as opened, in one turn.
static bool report_walls_opened(const Maze *shape, Observer observer, Error *error) {
    const Rect area = shape->area;
    bool follows = false;
    for (Cell cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            for (Direction side = 0; side < grid_owned_directions(shape->grid); side++) {
                if (!rect_contains(area, grid_neighbour(shape->grid, cell, side))) {
                    continue;
                }
                const Step step = {
                    maze_index(shape, cell), 0, MARK_NONE, WALL_OPENED, side, follows};
                if (!observer_notify(observer, step)) {
                    return FAIL_STOPPED(error);
                }
                follows = true;
            }
        }
    }
    return true;
}

static bool carve(Recipe recipe, const MazewalkRecipe *given, OpenMaze *open, Error *error) {
    StepAdapter adapter;
    const Observer observer =
        api_observer(&adapter, given->watcher, recipe_grid(&recipe), recipe_bounds(&recipe));
    const bool clears = observer.on_step && recipe.generator->traits & BUILDS_WALLS;
    Mask mask = {0};
    recipe.mask = given->mask ? &mask : NULL;
    const bool ok =
        (!given->mask || mask_picture_read(given->mask, &mask, error)) &&
        recipe_check(&recipe, error) &&
        (!clears || report_walls_opened(&adapter.shape, observer, error)) &&
        open_watched_recipe(open, &recipe, observer, api_progress(given->watcher), error);
    mask_destroy(&mask);
    return ok;
}

MazewalkMaze *mazewalk_generate(const MazewalkRecipe *recipe, MazewalkError *error) {
    const MazewalkRecipe given = recipe ? *recipe : (MazewalkRecipe){0};
    Error cause;
    Recipe taken;
    OpenMaze open;
    MazewalkMaze *maze = take_recipe(&given, &taken, &cause) && carve(taken, &given, &open, &cause)
                             ? handle_for(&open, &cause)
                             : NULL;
    api_result(maze, &cause, error);
    return maze;
}

MazewalkMaze *mazewalk_open(const char *name, const MazewalkOpenOptions *options,
                            MazewalkError *error) {
    const MazewalkOpenOptions given = options ? *options : (MazewalkOpenOptions){0};
    Error cause;
    OpenMaze open;
    const bool opened = CHECK_GIVEN(name, &cause) && CHECK_OPTIONS(&given, &cause) &&
                        open_argument(&open, name, moved_ends(given.start, given.goal),
                                      api_progress(given.watcher), &cause);
    MazewalkMaze *maze = opened ? handle_for(&open, &cause) : NULL;
    api_result(maze, &cause, error);
    return maze;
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
