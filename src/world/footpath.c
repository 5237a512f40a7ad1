#include "world/footpath.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

bool footpath_add(Footpath *path, Cell cell, Error *error) {
    if (path->count > 0 && cell_equal(path->cells[path->count - 1], cell)) {
        return true;
    }
    if (path->count == FOOTPATH_MOST_CELLS) {
        path->count /= 2;
        memcpy(path->cells, path->cells + path->count, path->count * sizeof(Cell));
    }
    if (!RESERVE(path->cells, path->count, path->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    path->cells[path->count++] = cell;
    path->revision =
        random_mix(random_mix(path->revision + (uint64_t)cell.x + 1) + (uint64_t)cell.y) | 1;
    return true;
}

bool footpath_copy(const Footpath *path, Footpath *copy, Error *error) {
    *copy = (Footpath){memory_zeroed(path->count, sizeof(Cell)), path->count, path->count,
                       path->revision};
    if (!copy->cells) {
        return FAIL_NO_MEMORY(error);
    }
    memcpy(copy->cells, path->cells, path->count * sizeof(Cell));
    return true;
}

void footpath_destroy(Footpath *path) {
    free(path->cells);
    *path = (Footpath){0};
}

Direction footpath_move(const Footpath *path, Grid grid, size_t from, size_t to) {
    for (Direction way = 0; to < path->count && way < grid_directions(grid); way++) {
        if (cell_equal(grid_neighbour(grid, path->cells[from], way), path->cells[to])) {
            return way;
        }
    }
    return NO_DIRECTION;
}

Rect footpath_bounds(const Footpath *path) {
    Rect bounds = rect_of_cell(path->cells[0]);
    for (size_t i = 1; i < path->count; i++) {
        bounds = rect_including(bounds, path->cells[i]);
    }
    return bounds;
}
