// What hangs on the walls. It depends on a cell's coordinates alone, so it is always in its place.
#pragma once

#include "base/random.h"
#include "maze/floor_plan.h"

#define TORCH_REACH 2.0f     // how far from its wall a torch's light gets
#define FLAME_STANDOFF 0.16f // from its wall, as a source of light
#define TORCH_HEIGHT 0.66f
#define FLAME_FOOT (TORCH_HEIGHT - 0.04f)
#define SCONCE_STANDOFF 0.1f // of the flame that `high` draws
#define LANDMARK_SIZE 0.68f

typedef enum { ORNAMENT_NONE, ORNAMENT_TORCH, ORNAMENT_LANDMARK } OrnamentKind;

typedef struct {
    OrnamentKind kind;
    float variety; // from 0 up to 1
} Ornament;

// A hash picks one side of each cell for a torch, and the opposite side for a landmark; either may
// turn out to have no wall. Where cells are small, only every second one, as on a chessboard,
// gets a torch.
static inline Ornament ornament_at(const FloorPlan *plan, Cell cell, Direction side) {
    const Direction sides = plan_footprint(plan, cell).sides;
    const bool is_small = plan->shape.tessellation->spacing < 1.2f;
    uint64_t bits = random_at((Random){0}, (uint64_t)cell.x, (uint64_t)cell.y);
    const Direction offered = (Direction)random_extract(&bits, sides);
    const float variety = (float)random_extract(&bits, 1024) / 1024;
    if (side == offered && (!is_small || ((cell.x ^ cell.y) & 1) == 0)) {
        return (Ornament){ORNAMENT_TORCH, variety};
    }
    const bool marked = side == (offered + sides / 2) % sides && random_extract(&bits, 3) == 0;
    return (Ornament){marked ? ORNAMENT_LANDMARK : ORNAMENT_NONE, variety};
}
