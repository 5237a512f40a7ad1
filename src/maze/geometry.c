#include "maze/geometry.h"

#define COS_30 0.8660254f

const Geometry geometries[GRID_COUNT] = {
    [GRID_SQUARE] =
        {
            .pitch = {1, 1},
            .apothem = 0.5f,
            .normals = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}},
            .corners = {{0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}, {-0.5f, -0.5f}},
        },
    [GRID_HEX] =
        {
            .pitch = {2 * COS_30, 1.5f},
            .odd_row_shift = COS_30,
            .apothem = COS_30,
            .normals = {{1, 0},
                        {0.5f, COS_30},
                        {-0.5f, COS_30},
                        {-1, 0},
                        {-0.5f, -COS_30},
                        {0.5f, -COS_30}},
            .corners = {{COS_30, -0.5f},
                        {COS_30, 0.5f},
                        {0, 1},
                        {-COS_30, 0.5f},
                        {-COS_30, -0.5f},
                        {0, -1}},
        },
};

// The cell of row `y` whose centre is nearest.
static Position nearest_in_row(Grid grid, Position position, int64_t y) {
    const Point from_column = geometry_point(grid, (Cell){position.cell.x, y}, position);
    const Cell cell = {position.cell.x + llrintf(from_column.x / geometries[grid].pitch.x), y};
    return (Position){cell, geometry_point(grid, cell, position)};
}

Position geometry_locate(Grid grid, Position position) {
    const int64_t row =
        position.cell.y + (int64_t)floorf(position.offset.y / geometries[grid].pitch.y);
    const Position above = nearest_in_row(grid, position, row);
    const Position below = nearest_in_row(grid, position, row + 1);
    const bool nearer_above =
        point_dot(above.offset, above.offset) <= point_dot(below.offset, below.offset);
    return nearer_above ? above : below;
}
