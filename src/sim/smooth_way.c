#include "sim/smooth_way.h"

#include "maze/tile_rays.h"

#define WALL_DISTANCE 0.55 // in units: what it keeps where there is room

enum { ROUNDS = 3, TANGENT_REACH = 3 };

static Vec2d at_or_end(const Vec2d *points, size_t count, size_t index, int64_t step) {
    return points[clamp_i64((int64_t)index + step, 0, (int64_t)count - 1)];
}

// Moves a point at right angles to the line, away from a wall that is too near.
static Vec2d centred(const Maze *maze, const Vec2d *points, size_t count, size_t index,
                     double wanted) {
    const Vec2d point = points[index];
    const Vec2d along = vec2d_add_scaled(at_or_end(points, count, index, TANGENT_REACH),
                                         at_or_end(points, count, index, -TANGENT_REACH), -1);
    const double length = hypot(along.x, along.y);
    if (length < 0.1) {
        return point;
    }
    const Vec2d right = {-along.y / length, along.x / length};
    const double to_right = tile_ray_length(maze, point, right, 0, 2 * wanted);
    const double to_left = tile_ray_length(maze, point, (Vec2d){-right.x, -right.y}, 0, 2 * wanted);
    const double kept = fmin(wanted, (to_left + to_right) / 2);
    return vec2d_add_scaled(point, right, fmax(kept - to_left, 0) - fmax(kept - to_right, 0));
}

static void blur(const Vec2d *from, Vec2d *to, size_t count) {
    static const double weights[] = {1.0 / 9, 2.0 / 9, 3.0 / 9, 2.0 / 9, 1.0 / 9};
    for (size_t i = 1; i + 1 < count; i++) {
        to[i] = (Vec2d){0, 0};
        for (int64_t step = -2; step <= 2; step++) {
            to[i] = vec2d_add_scaled(to[i], at_or_end(from, count, i, step), weights[step + 2]);
        }
    }
}

void smooth_way_from(SmoothWay *way, const Source *source, Cell from, size_t moves) {
    const double cells_a_unit = source->plan->cells_a_unit;
    Direction steps[SMOOTH_WAY_POINTS - 1];
    way->count = 1 + source_next_moves(source, from, steps,
                                       moves < COUNT_OF(steps) ? moves : COUNT_OF(steps));
    Vec2d points[SMOOTH_WAY_POINTS] = {{(double)from.x + 0.5, (double)from.y + 0.5}};
    Vec2d moved[SMOOTH_WAY_POINTS];
    for (size_t i = 1; i < way->count; i++) {
        points[i] = vec2d_add_scaled(points[i - 1],
                                     vec2d_of(geometries[GRID_SQUARE].normals[steps[i - 1]]), 1);
    }
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < way->count; i++) {
            moved[i] =
                centred(source_cells(source), points, way->count, i, WALL_DISTANCE * cells_a_unit);
        }
        blur(moved, points, way->count);
    }
    for (size_t i = 0; i < way->count; i++) {
        way->points[i] = point_scale(vec2d_offset(points[0], points[i]), (float)(1 / cells_a_unit));
    }
}
