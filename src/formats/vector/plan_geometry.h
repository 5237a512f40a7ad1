// Where things lie on a plan. A corner comes out the same, to the last bit, from each of its cells.
#pragma once

#include "formats/vector/plan.h"

typedef struct {
    Vec2d least, most;
} Extent;

static inline Vec2d vec2d_add_scaled(Vec2d from, Vec2d direction, double distance) {
    return (Vec2d){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline bool vec2d_equal(Vec2d a, Vec2d b) {
    return a.x == b.x && a.y == b.y;
}

Extent extent_grown(Extent extent, double margin);
Polygon extent_polygon(Extent extent);

// Of length 1.
Vec2d segment_direction(Segment segment);

// Between the centres of two neighbours.
double plan_pitch(const FloorPlan *plan);

// Zero where the walls are whole tiles and nothing else.
double plan_wall_thickness(const FloorPlan *plan);

static inline double plan_room_width(const FloorPlan *plan) {
    return plan_pitch(plan) - plan_wall_thickness(plan);
}

// Round these cells, to the middle of their walls.
Extent plan_extent(const FloorPlan *plan, Rect cells);

Vec2d plan_centre(const FloorPlan *plan, Cell cell);

// It runs clockwise round the cell.
Segment plan_edge(const FloorPlan *plan, Cell cell, Direction side);

// From a cell's centre toward an edge, of length 1.
Vec2d plan_outward(const FloorPlan *plan, Cell cell, Direction side);

// The cell with each edge moved in by `inset`.
Polygon plan_room(const FloorPlan *plan, Cell cell, double inset);
