// How long a route is, and what it costs once mud is counted.
#pragma once

#include "base/text.h"
#include "maze/source.h"
#include "sim/trail.h"

typedef struct {
    uint64_t moves, cost;
} RouteLength;

// "1 move", or "1,234 moves".
ShortText route_length_moves_text(uint64_t moves);

// Measures the cheapest route from a cell to the goal, giving up after `most_moves`. The source
// must have found its routes.
bool route_length_of_best(const Source *source, Cell from, uint64_t most_moves, RouteLength *length,
                          Error *error);

// Works out `length`'s cost from its moves and the mud along the trail.
bool route_length_add_mud(const Source *source, const Trail *trail, RouteLength *length,
                          Error *error);
