// The best way on through a maze with no grid, as a smooth line that keeps off the walls. The route
// itself goes from tile to tile, and hugs them.
#pragma once

#include "maze/source.h"

enum { SMOOTH_WAY_POINTS = 512 };

typedef struct {
    Point points[SMOOTH_WAY_POINTS]; // one for each tile, in units from the centre of the first
    size_t count;
} SmoothWay;

// Follows the route for `moves`, if it has so many and the points can hold them.
void smooth_way_from(SmoothWay *way, const Source *source, Cell from, size_t moves);
