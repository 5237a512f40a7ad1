#include "maze/mask.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SAMPLES = 3 }; // along each side of a cell

// A hex cell is two pixels wide, so that odd rows can be shifted by half a cell.
bool mask_from_maze(Mask *mask, const Maze *maze, Error *error) {
    const int64_t hex = maze->grid == GRID_HEX;
    mask->width = (maze->area.width << hex) + hex;
    mask->height = maze->area.height;
    mask->by_name = true;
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

// The maze is measured in ticks, which are integers so that the outline is the same on every
// machine. By name, a cell is 2 * SAMPLES ticks each way; by place, it is about that.
enum { TICKS_A_UNIT = 2 * SAMPLES };

static bool goes_by_name(const Mask *mask, const Maze *maze) {
    return mask->by_name || maze_is_lattice(maze);
}

static Cell ticks_of(Vec2d point) {
    return (Cell){llround(point.x * TICKS_A_UNIT), llround(point.y * TICKS_A_UNIT)};
}

// Where the picture lies on the maze.
static Rect placement(const Mask *mask, bool stretched, const Maze *maze) {
    const bool hex = maze->grid == GRID_HEX;
    const Cell extent = goes_by_name(mask, maze)
                            ? (Cell){maze->area.width * 2 * SAMPLES + (hex ? SAMPLES : 0),
                                     maze->area.height * 2 * SAMPLES}
                            : ticks_of(maze->plan->patch.extent.most);
    // A hex column is about 15/13 as wide as a row is high.
    const Cell aspect = {mask->width * (hex ? 13 : 1), mask->height * (hex ? 15 : 1)};
    const int64_t width =
        stretched ? extent.x : clamp_i64(extent.y * aspect.x / aspect.y, 1, extent.x);
    const int64_t height =
        stretched ? extent.y : clamp_i64(extent.x * aspect.y / aspect.x, 1, extent.y);
    return (Rect){(extent.x - width) / 2, (extent.y - height) / 2, width, height};
}

static Cell centre_of(const Mask *mask, const Maze *maze, Cell cell) {
    if (!goes_by_name(mask, maze)) {
        return ticks_of(plan_footprint(maze->plan, cell).centre);
    }
    const int64_t shift = maze->grid == GRID_HEX && cell.y % 2 ? SAMPLES : 0;
    return (Cell){(2 * cell.x + 1) * SAMPLES + shift, (2 * cell.y + 1) * SAMPLES};
}

// The samples are two ticks apart.
static bool covers(const Mask *mask, Rect place, Cell centre) {
    int64_t hits = 0;
    for (int64_t down = 1 - SAMPLES; down < SAMPLES; down += 2) {
        for (int64_t across = 1 - SAMPLES; across < SAMPLES; across += 2) {
            const Cell tick = {centre.x + across, centre.y + down};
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
            const CellIndex index = maze_index(maze, cell);
            if (!maze_is_solid(maze, index) && !covers(mask, place, centre_of(mask, maze, cell))) {
                bit_set(maze->solid, index);
            }
        }
    }
    return true;
}
