#include "sim/trail.h"

#include "base/memory.h"
#include "base/random.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

uint64_t trail_hash_after(uint64_t hash, Cell cell) {
    return random_mix(random_mix(hash + (uint64_t)cell.x + 1) + (uint64_t)cell.y) | 1;
}

bool trail_add(Trail *trail, Cell cell, Error *error) {
    if (trail->count > 0 && cell_equal(trail->cells[trail->count - 1], cell)) {
        return true;
    }
    if (trail->count == TRAIL_MOST_CELLS) {
        trail->count /= 2;
        memcpy(trail->cells, trail->cells + trail->count, trail->count * sizeof(Cell));
    }
    if (!RESERVE(trail->cells, trail->count, trail->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    trail->cells[trail->count++] = cell;
    trail->hash = trail_hash_after(trail->hash, cell);
    return true;
}

bool trail_copy(const Trail *trail, Trail *copy, Error *error) {
    *copy =
        (Trail){memory_zeroed(trail->count, sizeof(Cell)), trail->count, trail->count, trail->hash};
    if (!copy->cells) {
        return FAIL_NO_MEMORY(error);
    }
    if (trail->count > 0) {
        memcpy(copy->cells, trail->cells, trail->count * sizeof(Cell));
    }
    return true;
}

void trail_destroy(Trail *trail) {
    free(trail->cells);
    *trail = (Trail){0};
}

Direction trail_move(const Trail *trail, Grid grid, size_t from, size_t to) {
    for (Direction way = 0; to < trail->count && way < grid_directions(grid); way++) {
        if (cell_equal(grid_neighbour(grid, trail->cells[from], way), trail->cells[to])) {
            return way;
        }
    }
    return NO_DIRECTION;
}

Rect trail_bounds(const Trail *trail) {
    assert(trail->count > 0);
    Rect bounds = rect_of_cell(trail->cells[0]);
    for (size_t i = 1; i < trail->count; i++) {
        bounds = rect_including(bounds, trail->cells[i]);
    }
    return bounds;
}
