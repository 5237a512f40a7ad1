// The coordinates of cells, edges and corners on a floor plan. A corner has exactly the same value
// from each cell that shares it, so points can be compared for equality.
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

// The unit vector along a segment.
Vec2d segment_direction(Segment segment);

// The distance between the centres of two neighbouring cells.
double plan_pitch(const FloorPlan *plan);

// Zero for a block maze in the block style, whose only walls are its solid cells.
double plan_wall_thickness(const FloorPlan *plan);

static inline double plan_room_width(const FloorPlan *plan) {
    return plan_pitch(plan) - plan_wall_thickness(plan);
}

// The bounding box of these cells, measured to the centre lines of their walls.
Extent plan_extent(const FloorPlan *plan, Rect cells);

Vec2d plan_centre(const FloorPlan *plan, Cell cell);

// One edge of a cell, running clockwise round it.
Segment plan_edge(const FloorPlan *plan, Cell cell, Direction side);

// The unit vector from a cell's centre toward one of its edges.
Vec2d plan_outward(const FloorPlan *plan, Cell cell, Direction side);

// The cell with each edge moved in by `inset`.
Polygon plan_room(const FloorPlan *plan, Cell cell, double inset);
