// A gate and its key. Where loops lead round one doorway, the gate bars the others too, and they
// all open together.
#pragma once

#include "maze/corner.h"

enum { MOST_DOORWAYS = 32 };

typedef struct {
    RoomSide doorways[MOST_DOORWAYS]; // each as a side of the cell that is nearer the start
    size_t doorway_count;
    Cell key;
} Gate;

// How many moves make about one unit: several in a maze with no grid, and else one.
static inline uint32_t moves_a_unit(const FloorPlan *plan) {
    return (uint32_t)max_i64(plan->cells_a_unit, 1);
}
