#include "tiled/region.h"

// Most do. Those along the right and the bottom take the remainder, and may be too large or have
// a stride of their own.
static bool suits_batch(const Maze *maze, Carver *const *batch, size_t batch_count) {
    return maze->spot_count <= BATCH_MOST_SPOTS && maze->stride <= BATCH_MOST_STRIDE &&
           (batch_count == 0 || maze->stride == batch[0]->maze.stride);
}

static bool carve_all(const Generator *generator, Carver *carvers, size_t count, bool for_routes) {
    Carver *batch[CARVER_BATCH];
    size_t batch_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (generator->batch && suits_batch(&carvers[i].maze, batch, batch_count)) {
            batch[batch_count++] = &carvers[i];
            carvers[i].steps_in = for_routes ? malloc((size_t)carvers[i].maze.spot_count) : NULL;
        } else if (!generator->carve(&carvers[i])) {
            return false;
        }
    }
    if (batch_count > 0) {
        generator->batch(batch, batch_count);
    }
    return true;
}

bool regions_carve(const Tiling *tiling, const RegionId *ids, size_t count, bool for_routes,
                   Region **regions, Error *error) {
    Carver carvers[CARVER_BATCH] = {0};
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        regions[i] = malloc(sizeof(Region));
        ok = ok && (regions[i] || FAIL_NO_MEMORY(error)) &&
             tiling_prepare(tiling, ids[i], &carvers[i], error);
    }
    ok = ok && (carve_all(tiling->generator, carvers, count, for_routes) || FAIL_NO_MEMORY(error));
    for (size_t i = 0; i < count; i++) {
        if (ok) {
            // The outline has done its work, and must not pass into windows as solid cells.
            free(carvers[i].maze.solid);
            carvers[i].maze.solid = NULL;
            *regions[i] = (Region){ids[i], carvers[i].maze, carvers[i].steps_in, .holders = 1};
        } else {
            maze_destroy(&carvers[i].maze);
            free(carvers[i].steps_in);
            free(regions[i]);
            regions[i] = NULL;
        }
    }
    return ok;
}

bool region_perform(const Tiling *tiling, RegionId id, Observer observer, Error *error) {
    Carver carver;
    if (!tiling_prepare(tiling, id, &carver, error)) {
        return false;
    }
    carver.observer = observer;
    const bool had_memory = tiling->generator->carve(&carver);
    maze_destroy(&carver.maze);
    return carver.stopped ? FAIL_STOPPED(error) : had_memory || FAIL_NO_MEMORY(error);
}

Region *region_hold(Region *region) {
    atomic_fetch_add(&region->holders, 1);
    return region;
}

void region_release(Region *region) {
    if (region && atomic_fetch_sub(&region->holders, 1) == 1) {
        maze_destroy(&region->maze);
        free(region->steps_in);
        free(atomic_load(&region->signpost_notes));
        free(region);
    }
}

bool region_signposts(Region *region, Cell exit, Signposts *signposts, Error *error) {
    *signposts = (Signposts){&region->maze, atomic_load(&region->signpost_notes)};
    if (signposts->notes) {
        return true;
    }
    const Ends ends = {.goals = &exit, .goal_count = 1};
    if (!(region->steps_in
              ? signposts_from_tree(signposts, &region->maze, region->steps_in, exit, error)
              : signposts_create(signposts, &region->maze, &ends, NO_PROGRESS, error))) {
        return false;
    }
    uint8_t *made_meanwhile = NULL;
    if (!atomic_compare_exchange_strong(&region->signpost_notes, &made_meanwhile,
                                        signposts->notes)) {
        free(signposts->notes);
        signposts->notes = made_meanwhile;
    }
    return true;
}

bool region_add_distance(Region *region, Cell entry, Cell exit, uint64_t *moves, Error *error) {
    int8_t *steps_in = region->steps_in;
    if (!steps_in) {
        Signposts signposts;
        const bool ok = region_signposts(region, exit, &signposts, error);
        *moves += ok ? signposts_follow(&signposts, entry, NULL, SIZE_MAX) : 0;
        return ok;
    }
    // Turning round the steps from the exit to the origin makes every way back lead to the exit.
    int8_t turned = 0;
    Spot spot = maze_spot(&region->maze, exit);
    do {
        const int8_t back = (int8_t)-steps_in[spot];
        steps_in[spot] = turned;
        turned = back;
        spot += back;
    } while (turned != 0);
    uint64_t count = 0;
    for (spot = maze_spot(&region->maze, entry); steps_in[spot] != 0; spot -= steps_in[spot]) {
        count++;
    }
    *moves += count;
    return true;
}
