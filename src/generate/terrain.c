// Terrain: give the ground a smooth random height (value noise), and make the lowest cells rough,
// up to the share asked for. It is all integers, so every machine gets the same patches.
#include "generate/post_processing.h"

#define STREAM UINT64_C(0x7465727261696e) // "terrain"

// Heights are drawn at the corners of squares of NOISE_SIDE cells, and blended between them.
enum { NOISE_SIDE = 4, HEIGHTS = 1024 };

static int64_t corner_height(uint64_t key, int64_t column, int64_t row) {
    return (int64_t)(random_mix(random_mix(key + (uint64_t)row) + (uint64_t)column) % HEIGHTS);
}

static int64_t height_at(uint64_t key, Cell cell) {
    const Cell corner = {cell.x / NOISE_SIDE, cell.y / NOISE_SIDE};
    int64_t sum = 0;
    for (int64_t i = 0; i < 4; i++) {
        const Cell point = {corner.x + i % 2, corner.y + i / 2};
        sum += corner_height(key, point.x, point.y) *
               (NOISE_SIDE - llabs(point.x * NOISE_SIDE - cell.x)) *
               (NOISE_SIDE - llabs(point.y * NOISE_SIDE - cell.y));
    }
    return sum / NOISE_SIDE / NOISE_SIDE;
}

bool lay_terrain(Maze *maze, uint32_t thousandths, uint64_t seed, Progress progress) {
    assert(maze->rough && thousandths <= 1000);
    const uint64_t key = random_mix(random_mix(seed) ^ STREAM);
    const Rect area = maze->area;
    const uint64_t step_total = 2 * (uint64_t)(area.width * area.height);
    uint64_t steps = 0;
    uint64_t counts[HEIGHTS] = {0};
    for (Cell cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            steps++;
            if (!progress_tick(progress, steps, steps, step_total)) {
                return false;
            }
            counts[height_at(key, cell)] += !maze_is_solid(maze, maze_index(maze, cell));
        }
    }
    // Cells below the threshold are rough, and enough of those exactly at it to make up the share.
    uint64_t wanted = (maze_floor_count(maze) * thousandths + 500) / 1000;
    int64_t threshold = 0;
    while (wanted > counts[threshold]) {
        wanted -= counts[threshold++];
    }
    for (Cell cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            steps++;
            if (!progress_tick(progress, steps, steps, step_total)) {
                return false;
            }
            const CellIndex index = maze_index(maze, cell);
            const int64_t height = height_at(key, cell);
            if (!maze_is_solid(maze, index) &&
                (height < threshold || (height == threshold && wanted > 0))) {
                wanted -= height == threshold;
                bit_set(maze->rough, index);
            }
        }
    }
    return true;
}
