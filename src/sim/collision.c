#include "sim/collision.h"

#include "sim/dimensions.h"

enum { PUSH_ROUNDS = 3 };

static void add_wall(Obstacles *obstacles, const FloorPlan *plan, Cell origin, RoomSide wall) {
    if (wall.side != NO_DIRECTION) {
        const Room room = plan_room(plan, origin, wall.cell);
        obstacles->edges[obstacles->count++] = room_edge(&room, wall.side);
    }
}

// The room's own walls go first, or the joint between two in a line would be felt as a bump.
Obstacles obstacles_round(const Maze *maze, Cell cell, Opening opening) {
    const Direction sides = plan_footprint(maze->plan, cell).sides;
    Obstacles obstacles = {.count = 0};
    for (RoomSide own = {cell, 0}; own.side < sides; own.side++) {
        if (opening(maze, own).back == NO_DIRECTION) {
            add_wall(&obstacles, maze->plan, cell, own);
        }
    }
    for (RoomSide own = {cell, 0}; own.side < sides; own.side++) {
        const Portal door = opening(maze, own);
        for (int32_t turn = -1; door.back != NO_DIRECTION && turn <= 1; turn += 2) {
            add_wall(&obstacles, maze->plan, cell,
                     corner_next_wall(maze, (RoomSide){door.cell, door.back}, turn, opening));
        }
    }
    return obstacles;
}

float obstacles_distance(const Obstacles *obstacles, Point point) {
    float nearest = INFINITY;
    for (size_t i = 0; i < obstacles->count; i++) {
        nearest = fminf(nearest, point_length(point_from_edge(point, obstacles->edges[i])));
    }
    return nearest;
}

Point obstacles_push_clear(const Obstacles *obstacles, Point point) {
    bool pushed = true;
    for (int32_t round = 0; pushed && round < PUSH_ROUNDS; round++) {
        pushed = false;
        for (size_t i = 0; i < obstacles->count; i++) {
            const Point away = point_from_edge(point, obstacles->edges[i]);
            const float distance = point_length(away);
            // A replayed carving can put a wall up right through the player, who has no way "out".
            if (distance < CLEARANCE && distance > 0) {
                point = point_along(point, away, CLEARANCE / distance - 1);
                pushed = true;
            }
        }
    }
    return point;
}
