#include "formats/vector/drawing_geometry.h"

Polygon extent_polygon(Extent extent) {
    const Vec2d least = extent.least;
    const Vec2d most = extent.most;
    return (Polygon){{least, {most.x, least.y}, most, {least.x, most.y}}, 4};
}

double drawing_pitch(const Drawing *drawing) {
    return drawing_is_of_rooms(drawing) ? drawing->rooms.pitch : 2 * drawing->lattice.step.x;
}

double drawing_wall_thickness(const Drawing *drawing) {
    return drawing_is_of_rooms(drawing) ? drawing->rooms.wall_thickness
                                        : export_wall_thickness(drawing->export);
}

// From a cell's centre down to its lowest corner.
static int64_t half_height(const Drawing *drawing) {
    return -drawing->lattice.corners[grid_upward(drawing->grid)].y;
}

static Vec2d from_centre(const Drawing *drawing, Cell cell, Cell steps) {
    const DrawnLattice *lattice = &drawing->lattice;
    const int64_t shift = (cell.y & 1) * lattice->odd_row_steps;
    const int64_t x = 2 * (cell.x - drawing->area.x) + 1 + shift + steps.x;
    const int64_t y =
        (cell.y - drawing->area.y) * lattice->row_steps + half_height(drawing) + steps.y;
    return (Vec2d){(double)x * lattice->step.x, (double)y * lattice->step.y};
}

// Hex rows are measured as if both kinds were there: an even one on the left, and an odd one on the
// right.
Extent drawing_extent(const Drawing *drawing, Rect cells) {
    const int64_t half = half_height(drawing);
    const Cell last = {cells.x + cells.width - 1, cells.y + cells.height - 1};
    return (Extent){{from_centre(drawing, (Cell){cells.x, 0}, (Cell){-1, 0}).x,
                     from_centre(drawing, (Cell){0, cells.y}, (Cell){0, -half}).y},
                    {from_centre(drawing, (Cell){last.x, 1}, (Cell){1, 0}).x,
                     from_centre(drawing, last, (Cell){0, half}).y}};
}

Extent drawing_whole_extent(const Drawing *drawing) {
    return drawing_is_of_rooms(drawing) ? room_drawing_extent(&drawing->rooms)
                                        : drawing_extent(drawing, drawing->area);
}

Vec2d drawing_centre(const Drawing *drawing, Cell cell) {
    return from_centre(drawing, cell, (Cell){0, 0});
}

static Vec2d drawing_corner(const Drawing *drawing, Cell cell, Direction corner) {
    return from_centre(drawing, cell, drawing->lattice.corners[corner]);
}

Segment drawing_edge(const Drawing *drawing, Cell cell, Direction side) {
    return (Segment){drawing_corner(drawing, cell, side),
                     drawing_corner(drawing, cell, grid_turn(drawing->grid, side, 1)), 0};
}

Vec2d drawing_outward(const Drawing *drawing, Cell cell, Direction side) {
    const Vec2d along = segment_direction(drawing_edge(drawing, cell, side));
    return (Vec2d){along.y, -along.x};
}

Polygon drawing_room(const Drawing *drawing, Cell cell, double inset) {
    const Vec2d centre = drawing_centre(drawing, cell);
    const double share = 2 * inset / drawing_pitch(drawing);
    Polygon room = {.count = grid_directions(drawing->grid)};
    for (Direction i = 0; i < room.count; i++) {
        const Vec2d corner = drawing_corner(drawing, cell, i);
        room.corners[i] = vec2d_add_scaled(corner, vec2d_add_scaled(centre, corner, -1), share);
    }
    return room;
}

DrawnEnd drawing_end(const Drawing *drawing, Cell cell, EndRole role) {
    if (drawing_is_of_rooms(drawing)) {
        return room_drawing_end(&drawing->rooms, cell, role);
    }
    if (!rect_contains(drawing->area, cell)) {
        return (DrawnEnd){.look = END_HIDDEN};
    }
    const Vec2d centre = drawing_centre(drawing, cell);
    const Direction side = drawing_door(drawing, cell, role);
    return (DrawnEnd){drawing_has_plain_door(drawing, cell, role) ? END_OPENED : END_MARKED, centre,
                      .radius = (drawing_pitch(drawing) - drawing_wall_thickness(drawing)) / 2,
                      .door =
                          side == NO_DIRECTION
                              ? (DrawnDoor){0}
                              : (DrawnDoor){true, centre, drawing_outward(drawing, cell, side)}};
}
