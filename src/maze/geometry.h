// Where cells lie in the plane. Every edge is one unit long, x runs right and y runs down. Floats
// only ever hold offsets from a cell, so the far corner of a huge maze is as exact as the near one.
#pragma once

#include "maze/grid.h"

#include <math.h>

#define FULL_TURN 6.283185307179586 // radians
#define SQRT_3 1.7320508075688772

typedef struct {
    float x, y;
} Point;

// A point or a direction in the coordinates of a whole drawing or stored plan.
typedef struct {
    double x, y;
} Vec2d;

typedef struct {
    Vec2d least, most;
} Extent;

typedef struct {
    Cell cell;
    Point offset; // from the cell's centre
} Position;

typedef struct {
    Point pitch;                   // between centres along a row, and between rows
    float odd_row_shift;           // to the right
    float apothem;                 // from the centre to an edge
    Point normals[MAX_DIRECTIONS]; // from the centre toward each edge, of length 1
    Point corners[MAX_DIRECTIONS]; // edge d runs clockwise from corner d to corner d + 1
} Geometry;

extern const Geometry geometries[GRID_COUNT];

static inline bool grid_shifts_odd_rows(Grid grid) {
    assert(grid != NO_GRID);
    return geometries[grid].odd_row_shift > 0;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point point, float factor) {
    return (Point){point.x * factor, point.y * factor};
}

static inline Point point_along(Point from, Point direction, float distance) {
    return point_add(from, point_scale(direction, distance));
}

static inline float point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when `b` lies clockwise of `a`.
static inline float point_cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

static inline float point_length(Point point) {
    return sqrtf(point_dot(point, point));
}

// The vector from the nearest point of a segment to `point`.
static inline Point point_from_segment(Point point, Point from, Point to) {
    const Point along = point_sub(to, from);
    const float share = point_dot(point_sub(point, from), along) / point_dot(along, along);
    return point_sub(point, point_along(from, along, share < 0 ? 0 : share > 1 ? 1 : share));
}

static inline Vec2d vec2d_add_scaled(Vec2d from, Vec2d direction, double distance) {
    return (Vec2d){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline bool vec2d_equal(Vec2d a, Vec2d b) {
    return a.x == b.x && a.y == b.y;
}

static inline Vec2d vec2d_of(Point point) {
    return (Vec2d){(double)point.x, (double)point.y};
}

// The offset of `to` from `from`.
static inline Point vec2d_offset(Vec2d from, Vec2d to) {
    return (Point){(float)(to.x - from.x), (float)(to.y - from.y)};
}

static inline Extent extent_grown(Extent extent, double margin) {
    return (Extent){{extent.least.x - margin, extent.least.y - margin},
                    {extent.most.x + margin, extent.most.y + margin}};
}

static inline Extent extent_including(Extent extent, Vec2d point) {
    return (Extent){{fmin(extent.least.x, point.x), fmin(extent.least.y, point.y)},
                    {fmax(extent.most.x, point.x), fmax(extent.most.y, point.y)}};
}

// The centre of `cell`, as seen from the centre of `origin`.
static inline Point geometry_centre(Grid grid, Cell origin, Cell cell) {
    const Geometry *geometry = &geometries[grid];
    const float shift = (float)((cell.y & 1) - (origin.y & 1)) * geometry->odd_row_shift;
    return (Point){(float)(cell.x - origin.x) * geometry->pitch.x + shift,
                   (float)(cell.y - origin.y) * geometry->pitch.y};
}

static inline Point geometry_point(Grid grid, Cell origin, Position position) {
    return point_add(geometry_centre(grid, origin, position.cell), position.offset);
}

// The same position, as an offset from the cell that contains it.
Position geometry_locate(Grid grid, Position position);
