// What the generators that work a row at a time share.
#pragma once

#include "generate/generator.h"

// The coin for column `x`. One draw serves 64 columns, so ask for each in turn from the first.
static ALWAYS_INLINE bool row_coin(Carver *carver, uint64_t *coins, int64_t x) {
    if (x % 64 == 0) {
        *coins = random_next(&carver->random);
    }
    return *coins >> (x & 63) & 1;
}

// The direction of the neighbour in the same column, in the row above (`toward` -1) or below (1).
static ALWAYS_INLINE Direction row_straight(Grid grid, int64_t y, int32_t toward) {
    if (grid == GRID_SQUARE) {
        return toward > 0 ? SQUARE_SOUTH : SQUARE_NORTH;
    }
    return (Direction)(toward > 0 ? 1 + (y & 1) : 5 - (y & 1));
}

// A hex has a second neighbour in that row: a column to the left or, from an odd row, to the right.
static ALWAYS_INLINE Direction row_slanting(int64_t y, int32_t toward) {
    return row_straight(GRID_HEX, y + 1, toward);
}

static ALWAYS_INLINE int64_t row_slant(int64_t y) {
    return y & 1 ? 1 : -1;
}

// One of a cell's ways into the next row up or down, at random.
static ALWAYS_INLINE Direction row_way_across(Carver *carver, Cell cell, int32_t toward) {
    const Maze *maze = &carver->maze;
    const bool slants = maze->grid == GRID_HEX && random_below(&carver->random, 2) &&
                        (uint64_t)(cell.x + row_slant(cell.y)) < (uint64_t)maze->area.width;
    return slants ? row_slanting(cell.y, toward) : row_straight(maze->grid, cell.y, toward);
}
