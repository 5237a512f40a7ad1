// What hangs on the walls. It depends on a cell's coordinates alone, so it is always in its place.
#pragma once

#include "base/random.h"
#include "maze/grid.h"

typedef enum { ORNAMENT_NONE, ORNAMENT_TORCH, ORNAMENT_LANDMARK } OrnamentKind;

typedef struct {
    OrnamentKind kind;
    float variety; // from 0 up to 1
} Ornament;

// A hash picks one side of each cell for a torch, and the opposite side for a landmark; either may
// turn out to have no wall. Square cells are small, so only every second one, as on a chessboard,
// gets a torch.
static inline Ornament ornament_at(Grid grid, Cell cell, Direction side) {
    uint64_t bits = random_at((Random){0}, (uint64_t)cell.x, (uint64_t)cell.y);
    const Direction offered = (Direction)random_extract(&bits, grid_directions(grid));
    const float variety = (float)random_extract(&bits, 1024) / 1024;
    if (side == offered && (grid == GRID_HEX || ((cell.x ^ cell.y) & 1) == 0)) {
        return (Ornament){ORNAMENT_TORCH, variety};
    }
    const bool marked = side == grid_opposite(grid, offered) && random_extract(&bits, 3) == 0;
    return (Ornament){marked ? ORNAMENT_LANDMARK : ORNAMENT_NONE, variety};
}
