#include "formats/doors.h"

#define SAME_FACING 0.001f // of two sides that face up or down equally, the later is taken

static bool is_masked_out(const Source *source, Cell cell) {
    Maze window;
    if (source->block_walls || !(source->planes & PLANE_SOLID) ||
        plan_room_kind(source->plan, cell) != ROOM_PLAIN ||
        !source_read(source, rect_of_cell(cell), 0, &window, &(Error){0})) {
        return false;
    }
    const bool is_solid = maze_is_solid(&window, maze_index(&window, cell));
    maze_destroy(&window);
    return is_solid;
}

static Direction side_facing(const Room *room, Point way) {
    Direction best = 0;
    for (Direction side = 1; side < room->sides; side++) {
        if (point_dot(edge_outward(room_edge(room, side)), way) >
            point_dot(edge_outward(room_edge(room, best)), way)) {
            best = side;
        }
    }
    return best;
}

// Whether one can go straight on from this side to the edge of the plan, and meet no other room.
static bool leads_outside(const Source *source, Cell cell, Direction side, Point way) {
    const int64_t longest_walk = 4 * (source->bounds.width + source->bounds.height);
    for (int64_t step = 0; step < longest_walk; step++) {
        const Portal beyond = plan_beside(source->plan, cell, side);
        if (beyond.back == NO_DIRECTION || !rect_contains(source->bounds, beyond.cell)) {
            return true;
        }
        if (!is_masked_out(source, beyond.cell)) {
            break;
        }
        cell = beyond.cell;
        const Room room = plan_room(source->plan, cell, cell);
        side = side_facing(&room, way);
    }
    return false;
}

Direction door_side(const Source *source, Cell cell, EndRole role) {
    if (plan_room_kind(source->plan, cell) != ROOM_PLAIN) {
        return NO_DIRECTION;
    }
    const Room room = plan_room(source->plan, cell, cell);
    Direction door = NO_DIRECTION;
    float best = -INFINITY;
    for (Direction side = 0; side < room.sides; side++) {
        const Point outward = edge_outward(room_edge(&room, side));
        const float facing = role == END_START ? -outward.y : outward.y;
        if (facing > best - SAME_FACING && leads_outside(source, cell, side, outward)) {
            door = side;
            best = facing;
        }
    }
    return door;
}
