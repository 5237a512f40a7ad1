#include "world/cameras/viewpoint.h"

Lens lens_of_field(float degrees) {
    const float half_height = tanf(glm_rad(degrees) / 2) / USUAL_ASPECT;
    return (Lens){half_height, 0.94f * half_height};
}

Point position_difference(Grid grid, Position from, Position to) {
    return point_sub(geometry_point(grid, from.cell, to), from.offset);
}

Position position_moved(Grid grid, Position position, Point way) {
    return geometry_locate(grid, (Position){position.cell, point_add(position.offset, way)});
}

// The move that brings 0 between two limits.
static float way_between(float least, float most) {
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
                          (Point){way_between(first.x + inset.x, last.x - inset.x),
                                  way_between(first.y + inset.y, last.y - inset.y)});
}
