#include "game/algorithms/carving_replay.h"

#include "base/memory.h"
#include "tiled/region.h"

#include <stdlib.h>
#include <string.h>

#define MOVING_SECONDS 0.5

enum { MOVING_RANGE = 30 };

static bool read_cells(const Source *source, int32_t lod, Maze *window, Error *error) {
    const Replay *replay = (const Replay *)source;
    if (!replay->finished->methods->read_cells(replay->finished, lod, window, error)) {
        return false;
    }
    if (lod > 0) {
        return true;
    }
    maze_close_owned(window, replay->cells.area);
    maze_copy_window(&replay->cells, window);
    for (size_t i = 0; i < replay->moving_count; i++) {
        const MovingWall wall = replay->moving[i];
        if (wall.rising && rect_contains(window->area, wall.cell) &&
            rect_contains(window->area, grid_neighbour(window->grid, wall.cell, wall.side))) {
            maze_open(window, maze_index(window, wall.cell), wall.side);
        }
    }
    return true;
}

static void destroy(Source *source) {
    Replay *replay = (Replay *)source;
    if (replay->source.memory) {
        free(replay->cells.exits);
        free(replay->standing.exits);
    }
    maze_destroy(&replay->cells);
    source_release(replay->finished);
    free(replay);
}

static const SourceMethods methods = {.read_cells = read_cells, .destroy = destroy};

static bool uncarve_region(Replay *replay, const Recipe *recipe, Cell player, Error *error) {
    const Tiling tiling = tiling_of(recipe);
    const RegionId id = tiling_region_of(&tiling, 0, player);
    Region *region = NULL;
    const bool ok = regions_carve(&tiling, &id, 1, false, &region, error) &&
                    source_read(replay->finished, region->maze.area, 0, &replay->cells, error);
    const uint64_t words =
        bits_word_count(replay->cells.index_count) * grid_owned_directions(recipe_grid(recipe));
    for (uint64_t word = 0; ok && word < words; word++) {
        replay->cells.passages[word] &= ~region->maze.passages[word];
    }
    region_release(region);
    return ok;
}

// A stored plan's cells are only lent, so the replay needs sides of its own to open and close.
static bool take_own_exits(Replay *replay, Error *error) {
    const uint64_t count = (uint64_t)replay->cells.index_count;
    replay->standing = replay->cells;
    replay->source.memory = &replay->standing;
    replay->cells.exits = memory_zeroed(count, 1);
    replay->standing.exits = memory_zeroed(count, 1);
    return (replay->cells.exits && replay->standing.exits) || FAIL_NO_MEMORY(error);
}

static bool uncarve_whole(Replay *replay, const Recipe *recipe, Error *error) {
    Maze *cells = &replay->cells;
    if (!source_read(replay->finished, replay->finished->bounds, 0, cells, error) ||
        (!maze_is_lattice(cells) && !take_own_exits(replay, error))) {
        return false;
    }
    (recipe->generator->traits & BUILDS_WALLS ? maze_join_floor : maze_close_all)(cells);
    if (!maze_is_lattice(cells)) {
        memcpy(replay->standing.exits, cells->exits, (size_t)cells->index_count);
    }
    return true;
}

Replay *replay_create(Source *finished, const Recipe *recipe, Cell player, Error *error) {
    Replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    replay->finished = source_retain(finished);
    replay->watched_from = player;
    replay->source = (Source){
        .methods = &methods,
        .references = 1,
        .plan = finished->plan,
        .bounds = finished->bounds,
        .planes = finished->planes,
        .ends = finished->ends, // borrowed, for as long as it is held
        .numbering = finished->numbering,
        .tier_shift = finished->tier_shift,
        .revision = 1,
    };
    if (!(recipe_is_tiled(recipe) ? uncarve_region(replay, recipe, player, error)
                                  : uncarve_whole(replay, recipe, error))) {
        destroy(&replay->source);
        return NULL;
    }
    return replay;
}

// Makes one wall of the source as it is in the carving.
static void settle_wall(Replay *replay, CellIndex index, Direction side) {
    replay->source.revision++;
    if (maze_is_lattice(&replay->cells)) {
        return;
    }
    if (maze_is_open(&replay->cells, index, side)) {
        maze_open(&replay->standing, index, side);
    } else {
        maze_close(&replay->standing, index, side);
    }
}

static bool is_in_view(const Replay *replay, Cell cell) {
    const FloorPlan *plan = replay->source.plan;
    if (plan_is_lattice(plan)) {
        return rect_contains(rect_grown(rect_of_cell(replay->watched_from), MOVING_RANGE), cell);
    }
    return point_length(plan_centre(plan, replay->watched_from, cell)) <
           MOVING_RANGE * plan_row_pitch(plan);
}

static void toggle_wall(void *context, CellIndex index, Direction side) {
    Replay *replay = context;
    Maze *cells = &replay->cells;
    const bool rising = maze_is_open(cells, index, side);
    if (rising) {
        maze_close(cells, index, side);
    } else {
        maze_open(cells, index, side);
    }
    const Cell cell = maze_cell(cells, index);
    const bool moves = replay->moving_count < MOST_MOVING && is_in_view(replay, cell);
    if (moves) {
        replay->moving[replay->moving_count++] = (MovingWall){cell, side, rising ? 1 : 0, rising};
    }
    if (moves && rising) {
        replay->source.revision++;
    } else {
        settle_wall(replay, index, side);
    }
}

WallListener replay_listener(Replay *replay) {
    return (WallListener){toggle_wall, replay};
}

void replay_advance(Replay *replay, Cell watched_from, double seconds) {
    replay->watched_from = watched_from;
    size_t kept = 0;
    for (size_t i = 0; i < replay->moving_count; i++) {
        MovingWall wall = replay->moving[i];
        wall.sunk += (float)((wall.rising ? -seconds : seconds) / MOVING_SECONDS);
        const bool arrived = wall.rising ? wall.sunk <= 0 : wall.sunk >= 1;
        const CellIndex index = maze_index(&replay->cells, wall.cell);
        const bool undone = maze_is_open(&replay->cells, index, wall.side) == wall.rising;
        if (!arrived && !undone) {
            replay->moving[kept++] = wall;
        } else if (wall.rising) {
            settle_wall(replay, index, wall.side);
        }
    }
    replay->moving_count = kept;
}

bool replay_is_raising(const Replay *replay) {
    for (size_t i = 0; i < replay->moving_count; i++) {
        if (replay->moving[i].rising) {
            return true;
        }
    }
    return false;
}
