#include "maze/tile_rays.h"

// How far along a ray it next leaves a column or a row.
static double first_crossing(double start, double speed) {
    return speed == 0 ? (double)INFINITY : (floor(start) + (speed > 0) - start) / speed;
}

double tile_ray_length(const Maze *maze, Vec2d from, Vec2d direction, double depth, double most) {
    Cell tile = {(int64_t)floor(from.x), (int64_t)floor(from.y)};
    Vec2d next = {first_crossing(from.x, direction.x), first_crossing(from.y, direction.y)};
    for (double gone = 0; gone < most;) {
        const bool across = next.x < next.y;
        const double leaves = across ? next.x : next.y;
        if (!rect_contains(maze->area, tile) || maze_is_solid(maze, maze_index(maze, tile))) {
            if (leaves - gone >= depth) {
                return fmin(gone + depth, most);
            }
            depth -= leaves - gone;
        }
        gone = leaves;
        if (across) {
            tile.x += direction.x > 0 ? 1 : -1;
            next.x += 1 / fabs(direction.x);
        } else {
            tile.y += direction.y > 0 ? 1 : -1;
            next.y += 1 / fabs(direction.y);
        }
    }
    return most;
}
