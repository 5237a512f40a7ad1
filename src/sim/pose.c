#include "sim/pose.h"

Point position_difference(const FloorPlan *plan, Position from, Position to) {
    return point_sub(plan_point(plan, from.cell, to), from.offset);
}

Position position_moved(const FloorPlan *plan, Position position, Point offset) {
    return plan_locate(plan, (Position){position.cell, point_add(position.offset, offset)});
}

static Direction side_passed(const FloorPlan *plan, Position position, DirectionSet among) {
    const Room room = plan_room(plan, position.cell, position.cell);
    // Slightly inward, so that a point on an edge is in both rooms and not in neither.
    return room_side_passed(&room, point_scale(position.offset, 1 - 2e-5f), among);
}

Direction position_side_passed(const FloorPlan *plan, Position position) {
    return side_passed(plan, position, ANY_SIDE);
}

Position position_through_side(const FloorPlan *plan, Position position, DirectionSet among) {
    const Direction side = side_passed(plan, position, among);
    const Portal portal = side == NO_DIRECTION ? NO_PORTAL : plan_portal(plan, position.cell, side);
    return portal.back == NO_DIRECTION
               ? position
               : (Position){portal.cell, plan_point(plan, portal.cell, position)};
}

float position_floor_height(const FloorPlan *plan, Position position) {
    const Room room = plan_room(plan, position.cell, position.cell);
    return room_floor_height(&room, position.offset) -
           LEVEL_HEIGHT * (float)plan_storey(plan, position.cell);
}

// The least shift that brings 0 between two limits, or to their middle if they have crossed.
static float shift_into(float least, float most) {
    return least > most ? (least + most) / 2 : glm_clamp(0, least, most);
}

Position position_kept_within(const FloorPlan *plan, Position position, Rect bounds, Point inset) {
    Point first;
    Point last;
    if (plan_is_lattice(plan)) {
        const Cell last_cell = {bounds.x + bounds.width - 1, bounds.y + bounds.height - 1};
        first = position_difference(plan, position, (Position){.cell = {bounds.x, bounds.y}});
        last = position_difference(plan, position, (Position){.cell = last_cell});
        last.x += last_cell.y & 1 ? 0 : geometries[plan_grid(plan)].odd_row_shift;
    } else {
        const Extent centres = extent_grown(plan->patch.extent, -0.5);
        first = vec2d_offset(plan_coordinates(plan, position), centres.least);
        last = vec2d_offset(plan_coordinates(plan, position), centres.most);
    }
    return position_moved(plan, position,
                          (Point){shift_into(first.x + inset.x, last.x - inset.x),
                                  shift_into(first.y + inset.y, last.y - inset.y)});
}
