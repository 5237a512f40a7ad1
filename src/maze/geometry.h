// Where cells lie in the plane. Every edge is one unit long, x runs right and y runs down. Floats
// only ever hold offsets from a cell, so the far corner of a huge maze is as exact as the near one.
#pragma once

#include "maze/grid.h"

#include <math.h>

typedef struct {
    float x, y;
} Point;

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
