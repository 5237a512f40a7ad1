#include "sim/collision.h"

#include "maze/tile_outline.h"
#include "sim/dimensions.h"

#define FACING_COSINE (-0.15f) // between the normals of two faces that have a gap between them
#define SHARE_OF_GAP 0.4f      // that is kept clear on each side
#define LEAST_CLEARANCE 0.075f // about as far as the corners of the camera's near plane
#define WEDGED_DISTANCE 0.06f  // twice as far as a running player moves in a step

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

// INFINITY unless they face each other.
static float gap_between(Edge a, Edge b) {
    const Point across = point_sub(edge_point(b, 0.5f), edge_point(a, 0.5f));
    if (point_dot(edge_outward(a), edge_outward(b)) > FACING_COSINE ||
        point_dot(edge_outward(a), across) <= 0 || point_dot(edge_outward(b), across) >= 0) {
        return INFINITY;
    }
    return fminf(
        fminf(point_length(point_from_edge(a.from, b)), point_length(point_from_edge(a.to, b))),
        fminf(point_length(point_from_edge(b.from, a)), point_length(point_from_edge(b.to, a))));
}

// A route may lead through a gap of one tile, so the player must fit wherever there is floor.
static void allow_for_narrow_gaps(Obstacles *faces) {
    for (size_t i = 0; i < faces->count; i++) {
        for (size_t other = 0; other < i; other++) {
            const float kept = SHARE_OF_GAP * gap_between(faces->edges[i], faces->edges[other]);
            const float slack = faces->clearance - fmaxf(kept, LEAST_CLEARANCE);
            faces->have_narrow_gap |= slack > 0;
            faces->slack[i] = fmaxf(faces->slack[i], slack);
            faces->slack[other] = fmaxf(faces->slack[other], slack);
        }
    }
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
    allow_for_narrow_gaps(&obstacles);
    return obstacles;
}

Obstacles obstacles_round(const Source *source, const Maze *window, Cell cell, Opening opening) {
    return plan_is_gridless(source->plan) ? faces_near_tile(source, cell)
                                          : walls_of_room(window, cell, opening);
}

void obstacles_add_gate(Obstacles *obstacles, const FloorPlan *plan, Cell cell, const Gate *gate) {
    const Room room = plan_room(plan, cell, cell);
    const float reach = room_radius(&room) + obstacles->clearance + LONGEST_STRIDE;
    for (size_t i = 0; i < gate->doorway_count && obstacles->count < MOST_OBSTACLES; i++) {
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

// In a narrow gap, a whole push from one side could go right through the other.
static float longest_push(const Obstacles *obstacles, Point point) {
    return obstacles->have_narrow_gap ? obstacles_distance(obstacles, point) / 2 : INFINITY;
}

Point obstacles_push_clear(const Obstacles *obstacles, Point point) {
    bool pushed = true;
    for (int32_t round = 0; pushed && round < PUSH_ROUNDS; round++) {
        pushed = false;
        for (size_t i = 0; i < obstacles->count; i++) {
            const Point away = point_from_edge(point, obstacles->edges[i]);
            const float distance = point_length(away);
            const float clearance = obstacles->clearance - obstacles->slack[i];
            // A replayed carving can put a wall up right through the player, who has no way "out".
            if (distance < clearance && distance > 0) {
                const float most = longest_push(obstacles, point) / distance;
                point = point_along(point, away, fminf(clearance / distance - 1, most));
                pushed = true;
            }
        }
    }
    return point;
}

Point obstacles_stride(const Obstacles *obstacles, Point from, Point displacement) {
    const Point to = obstacles_push_clear(obstacles, point_add(from, displacement));
    if (!obstacles->have_narrow_gap) {
        return to;
    }
    const float distance = obstacles_distance(obstacles, from);
    const bool is_wedged = point_length(displacement) >= distance ||
                           obstacles_distance(obstacles, to) < fminf(WEDGED_DISTANCE, distance);
    return is_wedged ? from : to;
}
