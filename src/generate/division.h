// How recursive division splits a room, for its plain form and its kernel.
#pragma once

#include "generate/rows.h"

CarveFunction division_carve, division_kernel, division_carve_stored;

typedef struct {
    Rect near, far; // the halves
    Cell door;      // in the near half's last row or column
    Direction side;
} Split;

static ALWAYS_INLINE bool is_corridor(Rect room) {
    return (room.width == 1) | (room.height == 1);
}

// The edges from a cell into a room.
static ALWAYS_INLINE DirectionSet edges_into(Grid grid, Cell cell, Rect room) {
    DirectionSet edges = 0;
    for (Direction side = 0; side < grid_directions(grid); side++) {
        edges |= (DirectionSet)rect_contains(room, grid_neighbour(grid, cell, side)) << side;
    }
    return edges;
}

// A room's random number is a hash of its place and size, so rooms may be split in any order.
static ALWAYS_INLINE uint64_t draw_for(const Carver *carver, Rect room) {
    const uint64_t corner = (uint64_t)(room.y * carver->maze.area.width + room.x);
    return random_at(carver->random, corner, (uint64_t)(room.width + room.height));
}

// Cuts across the longer side, and opens the door.
static ALWAYS_INLINE Split split_room(Carver *carver, Rect room, uint64_t bits) {
    const Grid grid = carver->maze.grid;
    const bool vertical = room.width + (int64_t)random_extract(&bits, 2) > room.height;
    const int64_t length = select_i64(vertical, room.width, room.height);
    const int64_t cut = 1 + (int64_t)random_extract(&bits, (uint64_t)length - 1);
    const int64_t gap =
        (int64_t)random_extract(&bits, (uint64_t)(room.width + room.height - length));
    const Cell shift = {select_i64(vertical, cut, 0), select_i64(vertical, 0, cut)};
    Split split = {
        .near = {room.x, room.y, select_i64(vertical, cut, room.width),
                 select_i64(vertical, room.height, cut)},
        .far = {room.x + shift.x, room.y + shift.y, room.width - shift.x, room.height - shift.y},
        .door = {room.x + select_i64(vertical, cut - 1, gap),
                 room.y + select_i64(vertical, gap, cut - 1)},
        .side = vertical ? EAST : SQUARE_SOUTH,
    };
    if (grid == GRID_HEX) {
        DirectionSet edges = edges_into(grid, split.door, split.far);
        for (uint64_t skip = random_extract(&bits, (uint64_t)bits_count(edges)); skip > 0; skip--) {
            edges &= edges - 1;
        }
        split.side = (Direction)bits_lowest(edges);
    }
    maze_open(&carver->maze, maze_index(&carver->maze, split.door), split.side);
    carver->passages_opened++;
    return split;
}
