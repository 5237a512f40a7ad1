#include "maze/mask.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SAMPLES = 3 }; // along each side of a cell

// A hex cell is two pixels wide, so that odd rows can be shifted by half a cell.
bool mask_from_maze(Mask *mask, const Maze *maze, Error *error) {
    const int64_t hex = maze->grid == GRID_HEX;
    mask->width = (maze->area.width << hex) + hex;
    mask->height = maze->area.height;
    mask->inside = memory_zeroed(bits_word_count(mask->width * mask->height), sizeof(uint64_t));
    if (!mask->inside) {
        return FAIL_NO_MEMORY(error);
    }
    for (Cell cell = {0, 0}; cell.y < maze->area.height; cell.y++) {
        for (cell.x = 0; cell.x < maze->area.width; cell.x++) {
            const int64_t pixel = cell.y * mask->width + (cell.x << hex) + (cell.y & hex);
            if (!maze_is_solid(maze, maze_index(maze, cell))) {
                bits_merge(mask->inside, pixel, bits_below(1 + hex));
            }
        }
    }
    return true;
}

void mask_destroy(Mask *mask) {
    free(mask->inside);
    mask->inside = NULL;
}

// Where the picture lies on the maze, in ticks: a cell is 2 * SAMPLES ticks each way, with a sample
// on each odd one. Ticks are integers, so that the outline is the same on every machine.
static Rect placement(const Mask *mask, bool stretched, const Maze *maze) {
    const bool hex = maze->grid == GRID_HEX;
    const Cell extent = {maze->area.width * 2 * SAMPLES + (hex ? SAMPLES : 0),
                         maze->area.height * 2 * SAMPLES};
    // A hex column is about 15/13 as wide as a row is high.
    const Cell shape = {mask->width * (hex ? 13 : 1), mask->height * (hex ? 15 : 1)};
    const int64_t width =
        stretched ? extent.x : clamp_i64(extent.y * shape.x / shape.y, 1, extent.x);
    const int64_t height =
        stretched ? extent.y : clamp_i64(extent.x * shape.y / shape.x, 1, extent.y);
    return (Rect){(extent.x - width) / 2, (extent.y - height) / 2, width, height};
}

static bool covers(const Mask *mask, Rect place, Grid grid, Cell cell) {
    const int64_t shift = grid == GRID_HEX && cell.y % 2 ? SAMPLES : 0;
    int64_t hits = 0;
    for (int64_t down = 0; down < SAMPLES; down++) {
        for (int64_t across = 0; across < SAMPLES; across++) {
            const Cell tick = {(cell.x * SAMPLES + across) * 2 + 1 + shift,
                               (cell.y * SAMPLES + down) * 2 + 1};
            if (rect_contains(place, tick)) {
                const int64_t x = (tick.x - place.x) * mask->width / place.width;
                const int64_t y = (tick.y - place.y) * mask->height / place.height;
                hits += bit_get(mask->inside, y * mask->width + x);
            }
        }
    }
    return hits > SAMPLES * SAMPLES / 2;
}

bool mask_apply(const Mask *mask, bool stretched, Progress progress, Maze *maze) {
    assert(maze->solid);
    const Rect place = placement(mask, stretched, maze);
    const uint64_t step_total = (uint64_t)(maze->area.width * maze->area.height);
    uint64_t steps = 0;
    for (Cell cell = {0, 0}; cell.y < maze->area.height; cell.y++) {
        for (cell.x = 0; cell.x < maze->area.width; cell.x++) {
            steps++;
            if (!progress_tick(progress, steps, steps, step_total)) {
                return false;
            }
            if (!covers(mask, place, maze->grid, cell)) {
                bit_set(maze->solid, maze_index(maze, cell));
            }
        }
    }
    return true;
}
