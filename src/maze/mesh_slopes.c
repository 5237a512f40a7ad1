// Stairs, ramps and bridges, which all have straight sides.
#include "maze/mesh_parts.h"

static Point point_between(Point from, Point to, float share) {
    return point_along(from, point_sub(to, from), share);
}

// The line across a slope at a share of its height, from left to right as seen going up.
static Edge contour(const Room *room, float share) {
    const int32_t flank = room->sides / 2 - 1; // how many sides there are on each hand
    const int32_t passed = (int32_t)fminf((1 - share) * (float)flank, (float)flank - 1);
    const float down = (1 - share) * (float)flank - (float)passed;
    const Edge left = room_edge(room, room_turn(room, room->uphill, -1 - passed));
    const Edge right = room_edge(room, room_turn(room, room->uphill, 1 + passed));
    return (Edge){point_between(left.to, left.from, down),
                  point_between(right.from, right.to, down), 0};
}

static void add_between(const Mesher *mesher, MeshSurface surface, Edge near, Edge far,
                        float near_height, float far_height) {
    mesh_add_quad(mesher, (MeshQuad){surface,
                                     {far.from, far.to, near.to, near.from},
                                     {far_height, far_height, near_height, near_height}});
}

// To its right by `distance`.
static Edge shifted(Edge edge, float distance) {
    const Point offset = point_scale(mesh_normal(edge_direction(edge, 0)), distance);
    return (Edge){mesh_moved(edge.from, offset), mesh_moved(edge.to, offset), 0};
}

static Edge reversed(Edge edge) {
    return (Edge){edge.to, edge.from, 0};
}

static void add_face(const Mesher *mesher, Edge edge, float base, float from_top, float to_top) {
    const Point along = edge_direction(edge, 0);
    const Vec2d from = vec2d_add_scaled(mesher->origin, vec2d_of(edge.from), 1);
    mesher->add_face(mesher->context,
                     &(MeshFace){edge.from, edge.to, base, from_top, to_top,
                                 .along = from.x * (double)along.x + from.y * (double)along.y,
                                 .side = NO_DIRECTION});
}

// The edge of the floor above is lined flush with the walls, and bridges the door at the foot.
static void line_stairwell(const Mesher *mesher, const Room *room) {
    const float half = mesher->wall_thickness / 2;
    for (Direction side = 0; side < room->sides; side++) {
        if (side != room->uphill) {
            add_face(mesher, shifted(room_edge(room, side), half), mesher->wall_height,
                     LEVEL_HEIGHT, LEVEL_HEIGHT);
        }
    }
    const Edge foot = contour(room, 0);
    add_between(mesher, MESH_CEILING, foot, shifted(foot, -half), mesher->wall_height,
                mesher->wall_height);
}

// The steps' front edges lie on the slope that the player walks.
void mesh_stair(const Mesher *mesher, const Room *room) {
    for (int32_t step = 0; step < STAIR_STEPS; step++) {
        const float low = (float)step / STAIR_STEPS;
        const float high = (float)(step + 1) / STAIR_STEPS;
        const Edge back = contour(room, high);
        add_between(mesher, MESH_FLOOR, contour(room, low), back, low * LEVEL_HEIGHT,
                    low * LEVEL_HEIGHT);
        add_between(mesher, MESH_RISER, back, back, low * LEVEL_HEIGHT, high * LEVEL_HEIGHT);
    }
    line_stairwell(mesher, room);
}

// A wall that stands on those below it.
static void add_parapet(const Mesher *mesher, Edge edge, float from_top, float to_top) {
    const Edge right = shifted(edge, mesher->wall_thickness / 2);
    const Edge left = shifted(edge, -mesher->wall_thickness / 2);
    add_face(mesher, right, mesher->wall_height, from_top, to_top);
    add_face(mesher, reversed(left), mesher->wall_height, to_top, from_top);
    mesh_add_quad(mesher, (MeshQuad){MESH_WALL_TOP,
                                     {left.from, left.to, right.to, right.from},
                                     {from_top, to_top, to_top, from_top}});
}

// Its parapets begin where its walls become too low to serve.
void mesh_ramp(const Mesher *mesher, const Room *room) {
    const Edge top = contour(room, 1);
    const Edge low = contour(room, (mesher->wall_height - PARAPET_HEIGHT) / LEVEL_HEIGHT);
    const float highest = LEVEL_HEIGHT + PARAPET_HEIGHT;
    add_between(mesher, MESH_FLOOR, contour(room, 0), top, 0, LEVEL_HEIGHT);
    add_parapet(mesher, (Edge){low.from, top.from, 0}, mesher->wall_height, highest);
    add_parapet(mesher, (Edge){low.to, top.to, 0}, mesher->wall_height, highest);
}

void mesh_bridge(const Mesher *mesher, Cell cell, const Room *room) {
    const float top = LEVEL_HEIGHT + PARAPET_HEIGHT;
    for (Direction side = 0; side < room->sides; side++) {
        const Edge edge = room_edge(room, side);
        if (corner_passage(mesher->maze, (RoomSide){cell, side}).back == NO_DIRECTION) {
            add_parapet(mesher, edge, top, top);
            add_between(mesher, MESH_CEILING, edge, shifted(edge, -mesher->wall_thickness / 2),
                        mesher->wall_height, mesher->wall_height);
        }
    }
}
