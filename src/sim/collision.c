#include "sim/collision.h"

#include "maze/tile_outline.h"
#include "sim/dimensions.h"

enum { PUSH_ROUNDS = 3, TILES_IN_REACH = 3, TILES_ACROSS = 2 * TILES_IN_REACH };

static void add_wall(Obstacles *obstacles, const FloorPlan *plan, Cell origin, RoomSide wall) {
    if (wall.side != NO_DIRECTION) {
        const Room room = plan_room(plan, origin, wall.cell);
        obstacles->edges[obstacles->count++] = room_edge(&room, wall.side);
    }
}

// The room's own walls go first, or the joint between two in a line would be felt as a bump.
static Obstacles walls_of_room(const Maze *maze, Cell cell, Opening opening) {
    const Direction sides = plan_footprint(maze->plan, cell).sides;
    Obstacles obstacles = {.clearance = CLEARANCE};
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

static Obstacles faces_near_tile(const Source *source, Cell tile) {
    const Rect near = {tile.x - TILES_IN_REACH, tile.y - TILES_IN_REACH, TILES_ACROSS,
                       TILES_ACROSS};
    const Vec2d centre = {(double)tile.x + 0.5, (double)tile.y + 0.5};
    const float scale = plan_edge_length(source->plan);
    Obstacles obstacles = {.clearance = PLAYER_RADIUS};
    WallTiles tiles;
    wall_tiles_read(&tiles, source_cells(source), rect_grown(near, OUTLINE_MARGIN));
    for (int64_t n = 0; n < near.width * near.height; n++) {
        const WallPiece piece =
            wall_tiles_piece(&tiles, (Cell){near.x + n % near.width, near.y + n / near.width});
        for (size_t i = 0; i < piece.count; i++) {
            if (piece.faces[i]) {
                obstacles.edges[obstacles.count++] = (Edge){
                    point_scale(vec2d_offset(centre, piece.points[i]), scale),
                    point_scale(vec2d_offset(centre, piece.points[(i + 1) % piece.count]), scale),
                    0};
            }
        }
    }
    return obstacles;
}

Obstacles obstacles_round(const Source *source, const Maze *window, Cell cell, Opening opening) {
    return plan_is_gridless(source->plan) ? faces_near_tile(source, cell)
                                          : walls_of_room(window, cell, opening);
}

void obstacles_add_gate(Obstacles *obstacles, const FloorPlan *plan, Cell cell, const Gate *gate) {
    const Room room = plan_room(plan, cell, cell);
    const float reach = room_radius(&room) + obstacles->clearance + LONGEST_STRIDE;
    for (size_t i = 0; i < gate->doorway_count && obstacles->count < COUNT_OF(obstacles->edges);
         i++) {
        const RoomSide doorway = gate->doorways[i];
        const Room before = plan_room(plan, cell, doorway.cell);
        const Edge edge = room_edge(&before, doorway.side);
        if (before.level == room.level &&
            point_length(point_from_edge(room.centre, edge)) < reach) {
            obstacles->edges[obstacles->count++] = edge;
        }
    }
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
            if (distance < obstacles->clearance && distance > 0) {
                point = point_along(point, away, obstacles->clearance / distance - 1);
                pushed = true;
            }
        }
    }
    return point;
}
