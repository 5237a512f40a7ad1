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
