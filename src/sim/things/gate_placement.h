// Where a maze's gates and keys go. Each gate parts the start from every goal, and its key lies
// between it and the gate before. So all must be opened, and in order.
//
// It depends on the maze's passages and ends alone, through whole numbers. Released levels and
// links rely on that, so what it gives for a maze must never change.
#pragma once

#include "maze/source.h"
#include "sim/things/gate.h"
#include "sim/things/rules.h"

typedef struct {
    Gate items[MOST_GATES];
    size_t count;
} Gates;

// Places as many of `wanted` as fit, in a maze that is in memory.
bool gates_place(Gates *gates, const Source *source, size_t wanted, Progress progress,
                 Error *error);
