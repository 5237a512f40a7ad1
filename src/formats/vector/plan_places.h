// Where things lie on a plan. A corner comes out the same, to the last bit, from each of its cells.
#pragma once

#include "formats/vector/plan.h"

typedef struct {
    Place least, most;
} Extent;

static inline Place place_along(Place from, Place direction, double distance) {
    return (Place){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline bool place_equal(Place a, Place b) {
    return a.x == b.x && a.y == b.y;
}

Extent extent_grown(Extent extent, double margin);
Polygon extent_polygon(Extent extent);

// Of length 1.
Place segment_direction(Segment segment);

// Between the centres of two neighbours.
double plan_pitch(const Plan *plan);

// Zero where the walls are whole tiles and nothing else.
double plan_wall_thickness(const Plan *plan);

static inline double plan_room_width(const Plan *plan) {
    return plan_pitch(plan) - plan_wall_thickness(plan);
}

// Round these cells, to the middle of their walls.
Extent plan_extent(const Plan *plan, Rect cells);

Place plan_centre(const Plan *plan, Cell cell);

// It runs clockwise round the cell.
Segment plan_edge(const Plan *plan, Cell cell, Direction side);

// From a cell's centre toward an edge, of length 1.
Place plan_outward(const Plan *plan, Cell cell, Direction side);

// The cell with each edge moved in by `inset`.
Polygon plan_room(const Plan *plan, Cell cell, double inset);
