// Moving AI scenario files: a `version` line, then a problem a line, as
//
//     BUCKET MAP WIDTH HEIGHT START-X START-Y GOAL-X GOAL-Y LENGTH
#pragma once

#include "base/input.h"
#include "maze/grid.h"

typedef struct {
    int64_t line;
    Cell start, goal; // they may be anywhere, even off the map
    double expected;
} Scenario;

typedef struct {
    Scenario *items;
    size_t count, capacity;
} Scenarios;

// The map's path in the file is often wrong, so it is the size that must match `bounds`. Destroy
// the result whether or not this succeeds.
bool scenario_file_read(Input *input, Rect bounds, Scenarios *scenarios, Error *error);
void scenarios_destroy(Scenarios *scenarios);
