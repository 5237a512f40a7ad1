#include "formats/picture_reading/maze_features.h"

#define EVEN_BITS UINT64_C(0x5555555555555555)

static bool side_is_closed(const Maze *blocks, Cell from, Direction along, int64_t length) {
    int64_t open = 0;
    for (int64_t i = 0; i < length; i++) {
        open += !maze_is_solid(blocks, maze_index(blocks, from) + i * blocks->step[along]);
    }
    return open <= max_i64(length / 8, length > 5 ? 2 : 1);
}

static int32_t count_closed_sides(const Maze *blocks) {
    const Rect area = blocks->area;
    return side_is_closed(blocks, (Cell){0, 0}, EAST, area.width) +
           side_is_closed(blocks, (Cell){0, area.height - 1}, EAST, area.width) +
           side_is_closed(blocks, (Cell){0, 0}, SQUARE_SOUTH, area.height) +
           side_is_closed(blocks, (Cell){area.width - 1, 0}, SQUARE_SOUTH, area.height);
}

MazeFeatures maze_features_of(const Maze *blocks) {
    const Rect area = blocks->area;
    uint64_t floors[2] = {0}; // for even and odd rows, the union of all their words of 64 blocks
    uint64_t walls[2] = {0};
    int64_t floor_count = 0;
    int64_t joined = 0;
    int64_t pinches = 0;
    int64_t turns = 0;
    for (Cell cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x += 64) {
            const CellIndex index = maze_index(blocks, cell);
            const uint64_t inside = bits_below(area.width - cell.x);
            const uint64_t has_east = bits_below(area.width - cell.x - 1);
            const uint64_t has_south = cell.y + 1 < area.height ? inside : 0;
            const uint64_t here = bits_load(blocks->solid, index);
            const uint64_t east = bits_load(blocks->solid, index + 1);
            const uint64_t south = bits_load(blocks->solid, index + blocks->stride);
            const uint64_t beyond = bits_load(blocks->solid, index + blocks->stride + 1);
            floors[cell.y % 2] |= ~here & inside;
            walls[cell.y % 2] |= here & inside;
            floor_count += bits_count(~here & inside);
            joined += bits_count(~here & ((~east & has_east) | (~south & has_south)));
            const uint64_t one_wall =
                (here ^ east ^ south ^ beyond) & ~((here | beyond) & (east | south));
            turns += bits_count(one_wall & has_east & has_south);
            pinches += bits_count((here ^ east) & (here ^ south) & ~(here ^ beyond) & has_east &
                                  has_south);
        }
    }
    MazeFeatures features = {
        .closed_sides = count_closed_sides(blocks),
        .has_corridors = 3 * joined > floor_count && pinches <= 2 + floor_count / 16,
        .has_turns = turns > 0 || min_i64(area.width, area.height) <= 3,
    };
    for (int32_t i = 0; i < 4; i++) {
        const uint64_t post_columns = EVEN_BITS << i % 2;
        const bool has_posts = !(floors[i / 2] & post_columns);
        features.has_posts |= has_posts;
        features.has_rooms |= has_posts && !(walls[1 - i / 2] & ~post_columns);
    }
    return features;
}
