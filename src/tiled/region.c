#include "tiled/region.h"

// Whether a region can join the batch. Those along the right and the bottom of the maze take the
// remainder, so they may be too large or have a different stride.
static bool suits_batch(const Maze *maze, Carver *const *batch, size_t batch_count) {
    return maze->index_count <= BATCH_MOST_INDICES && maze->stride <= BATCH_MOST_STRIDE &&
           (batch_count == 0 || maze->stride == batch[0]->maze.stride);
}

static bool carve_all(const Generator *generator, Carver *carvers, size_t count, bool for_routes) {
    Carver *batch[CARVER_BATCH];
    size_t batch_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (generator->batch && suits_batch(&carvers[i].maze, batch, batch_count)) {
            batch[batch_count++] = &carvers[i];
            carvers[i].steps_in = for_routes ? malloc((size_t)carvers[i].maze.index_count) : NULL;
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
    assert(count <= CARVER_BATCH);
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
            // The solid plane only gave the region its shape, and must not be copied into windows.
            free(carvers[i].maze.solid);
            carvers[i].maze.solid = NULL;
            *regions[i] = (Region){ids[i], carvers[i].maze, carvers[i].steps_in, .references = 1};
        } else {
            maze_destroy(&carvers[i].maze);
            free(carvers[i].steps_in);
            free(regions[i]);
            regions[i] = NULL;
        }
    }
    return ok;
}

bool region_carve_observed(const Tiling *tiling, RegionId id, Observer observer, Error *error) {
    Carver carver;
    if (!tiling_prepare(tiling, id, &carver, error)) {
        return false;
    }
    carver.observer = observer;
    const bool had_memory = tiling->generator->carve(&carver);
    maze_destroy(&carver.maze);
    return carver.stopped ? FAIL_STOPPED(error) : had_memory || FAIL_NO_MEMORY(error);
}

Region *region_retain(Region *region) {
    atomic_fetch_add(&region->references, 1);
    return region;
}

void region_release(Region *region) {
    if (region && atomic_fetch_sub(&region->references, 1) == 1) {
        maze_destroy(&region->maze);
        free(region->steps_in);
        free(atomic_load(&region->flow_states));
        free(region);
    }
}

bool region_flow_field(Region *region, Cell exit, FlowField *field, Error *error) {
    *field = (FlowField){&region->maze, atomic_load(&region->flow_states)};
    if (field->states) {
        return true;
    }
    const Ends ends = {.goals = &exit, .goal_count = 1};
    if (!(region->steps_in
              ? flow_field_from_tree(field, &region->maze, region->steps_in, exit, error)
              : flow_field_create(field, &region->maze, &ends, NO_PROGRESS, error))) {
        return false;
    }
    uint8_t *made_meanwhile = NULL;
    if (!atomic_compare_exchange_strong(&region->flow_states, &made_meanwhile, field->states)) {
        free(field->states);
        field->states = made_meanwhile;
    }
    return true;
}

bool region_add_distance(Region *region, Cell entry, Cell exit, uint64_t *moves, Error *error) {
    assert(atomic_load(&region->references) == 1);
    int8_t *steps_in = region->steps_in;
    if (!steps_in) {
        FlowField field;
        const bool ok = region_flow_field(region, exit, &field, error);
        *moves += ok ? flow_field_follow(&field, entry, NULL, SIZE_MAX) : 0;
        return ok;
    }
    // Reversing the steps between the exit and the origin makes the exit the root of the tree.
    int8_t reversed = 0;
    CellIndex index = maze_index(&region->maze, exit);
    do {
        const int8_t back = (int8_t)-steps_in[index];
        steps_in[index] = reversed;
        reversed = back;
        index += back;
    } while (reversed != 0);
    uint64_t count = 0;
    for (index = maze_index(&region->maze, entry); steps_in[index] != 0; index -= steps_in[index]) {
        count++;
    }
    *moves += count;
    return true;
}
