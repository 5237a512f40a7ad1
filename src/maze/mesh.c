#include "maze/mesh.h"

#include "maze/mesh_parts.h"

static void add_horizontal_quad(const Mesher *mesher, MeshSurface surface, float height,
                                const Point outline[4]) {
    mesh_add_quad(mesher, (MeshQuad){surface,
                                     {outline[0], outline[1], outline[2], outline[3]},
                                     {height, height, height, height}});
}

// A fan, with two pieces of the outline to a quad. A room with an arc need not be convex, so its
// fan begins at the centre.
static void add_outline(const Mesher *mesher, const Room *room, MeshSurface surface, float height) {
    bool curved = false;
    for (Direction side = 0; side < room->sides; side++) {
        curved |= edge_piece_count(room_edge(room, side)) > 1;
    }
    const Direction first = curved ? 0 : 1;
    Point fan[4] = {curved ? room->centre : room->corners[0], room->corners[first]};
    size_t count = 2;
    for (Direction side = first; side < room->sides - first; side++) {
        const Edge edge = room_edge(room, side);
        const int32_t pieces = edge_piece_count(edge);
        for (int32_t piece = 1; piece <= pieces; piece++) {
            fan[3] = mesh_edge_point(edge, (float)piece / (float)pieces);
            fan[count++] = fan[3];
            if (count == 4) {
                add_horizontal_quad(mesher, surface, height, fan);
                fan[1] = fan[3];
                count = 2;
            }
        }
    }
    if (count == 3) {
        add_horizontal_quad(mesher, surface, height, fan);
    }
}

// Measured from the mesher's origin.
static Room room_of(const Mesher *mesher, Cell cell) {
    const Footprint print = plan_footprint(mesher->maze->plan, cell);
    Room room = plan_room(mesher->maze->plan, cell, cell);
    room.centre = mesh_place(mesher, print.centre);
    for (Direction side = 0; side < print.sides; side++) {
        room.corners[side] = mesh_place(mesher, print.corners[side]);
    }
    return room;
}

void mesh_outline(const Mesher *mesher, Cell cell, MeshSurface surface, float height) {
    const Room room = room_of(mesher, cell);
    add_outline(mesher, &room, surface, height);
}

void mesh_room(const Mesher *mesher, Cell cell) {
    const FloorPlan *plan = mesher->maze->plan;
    if (!mesh_has_room(mesher->maze, cell)) {
        return;
    }
    const Room room = room_of(mesher, cell);
    if (room.kind == ROOM_BRIDGE) {
        add_outline(mesher, &room, MESH_FLOOR, LEVEL_HEIGHT);
        mesh_bridge(mesher, cell, &room);
        return;
    }
    mesh_walls(mesher, cell);
    if (room.kind == ROOM_STAIR) {
        mesh_stair(mesher, &room);
    } else if (room.kind == ROOM_RAMP) {
        mesh_ramp(mesher, &room);
    } else if (room.kind != ROOM_STAIRWELL) {
        add_outline(mesher, &room, MESH_FLOOR, 0);
    }
    if (room.kind == ROOM_UNDERPASS ||
        (room.kind != ROOM_STAIR && plan_storey_has_ceiling(plan, plan_storey(plan, cell)))) {
        add_outline(mesher, &room, MESH_CEILING, mesher->wall_height);
    }
}
