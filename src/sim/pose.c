#include "sim/pose.h"

Point position_difference(Grid grid, Position from, Position to) {
    return point_sub(geometry_point(grid, from.cell, to), from.offset);
}

Position position_moved(Grid grid, Position position, Point offset) {
    return geometry_locate(grid, (Position){position.cell, point_add(position.offset, offset)});
}

// The least shift that brings 0 between two limits, or to their middle if they have crossed.
static float shift_into(float least, float most) {
    return least > most ? (least + most) / 2 : glm_clamp(0, least, most);
}

Position position_kept_within(Grid grid, Position position, Rect bounds, Point inset) {
    const Geometry *geometry = &geometries[grid];
    const Point first =
        position_difference(grid, position, (Position){.cell = {bounds.x, bounds.y}});
    const Cell last_cell = {bounds.x + bounds.width - 1, bounds.y + bounds.height - 1};
    Point last = position_difference(grid, position, (Position){.cell = last_cell});
    last.x += last_cell.y & 1 ? 0 : geometry->odd_row_shift;
    return position_moved(grid, position,
                          (Point){shift_into(first.x + inset.x, last.x - inset.x),
                                  shift_into(first.y + inset.y, last.y - inset.y)});
}
