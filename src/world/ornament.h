// What hangs on the walls. It depends on a cell's coordinates alone, so it is always in its place.
#pragma once

#include "base/random.h"
#include "maze/grid.h"

typedef enum { ORNAMENT_NONE, ORNAMENT_TORCH, ORNAMENT_LANDMARK } OrnamentKind;

typedef struct {
    OrnamentKind kind;
    float variety; // from 0 up to 1
} Ornament;

// Each cell offers one side, which may turn out to have no wall. Torches keep to the dark squares
// of a chessboard, which spreads them out.
static inline Ornament ornament_at(Grid grid, Cell cell, Direction side) {
    uint64_t bits = random_at((Random){0}, (uint64_t)cell.x, (uint64_t)cell.y);
    if (random_share(&bits, grid_directions(grid)) != side) {
        return (Ornament){ORNAMENT_NONE, 0};
    }
    const float variety = (float)random_share(&bits, 1024) / 1024;
    if (((cell.x ^ cell.y) & 1) == 0) {
        return (Ornament){ORNAMENT_TORCH, variety};
    }
    return (Ornament){random_share(&bits, 2) ? ORNAMENT_LANDMARK : ORNAMENT_NONE, variety};
}
