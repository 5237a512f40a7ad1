#include "scene/rooms/plan_chunk.h"

#include "scene/rooms/chunk_builder.h"
#include "scene/walls/wedges.h"

// One torch, while its light is being spread.
typedef struct {
    ChunkBuilder *builder;
    LightInstance light;
    Point flame; // from the centre of its room
    int32_t level;
} Torch;

static void add_light(void *context, const MeshQuad *quad) {
    Torch *torch = context;
    for (size_t i = 0; i < 4; i++) {
        torch->light.outline[i] = quad->outline[i];
    }
    chunk_builder_add_light(torch->builder, torch->light);
}

static DirectionSet light_room(void *context, const Wedge *wedge, const Room *room) {
    Torch *torch = context;
    Mesher mesher = torch->builder->mesher;
    if (room->level != torch->level ||
        point_length(point_sub(room->centre, torch->flame)) > TORCH_REACH + room_radius(room) / 2) {
        return 0;
    }
    mesher.add_quad = add_light;
    mesher.context = torch;
    torch->light.left = wedge->left;
    torch->light.right = wedge->right;
    mesh_outline(&mesher, wedge->cell, MESH_FLOOR, 0);
    return maze_exits(mesher.maze, maze_index(mesher.maze, wedge->cell));
}

static void spread_light(ChunkBuilder *builder, const RoomMesh *room, Edge wall, float variety) {
    const FloorPlan *plan = builder->mesher.maze->plan;
    Torch torch = {builder,
                   {.from = wall.from, .to = wall.to, .variety = variety},
                   point_along(point_sub(edge_point(wall, 0.5f), room->centre), edge_outward(wall),
                               -FLAME_STANDOFF),
                   plan_level(plan, room->cell)};
    wedges_spread(plan, (Position){room->cell, torch.flame}, (WedgeVisitor){light_room, &torch});
}

// A stair is lit by the torch in its stairwell.
static void spread_torchlight(ChunkBuilder *builder, const RoomMesh *room, const Room *shape) {
    for (size_t i = room->first_face; i < builder->chunk->faces.count; i++) {
        const MeshFace *face = &builder->chunk->faces.items[i];
        const Ornament ornament = room_ornament(builder->mesher.maze->plan, room, face);
        if (ornament.kind == ORNAMENT_TORCH) {
            spread_light(builder, room, (Edge){face->from, face->to, 0}, ornament.variety);
        }
    }
    if (room->kind == ROOM_STAIR) {
        const Edge foot = room_edge(shape, room_turn(shape, shape->uphill, shape->sides / 2));
        spread_light(
            builder, room,
            (Edge){point_add(foot.from, room->centre), point_add(foot.to, room->centre), 0}, 0);
    }
}

static bool is_by_stair(const FloorPlan *plan, Cell cell) {
    bool found = plan_room_kind(plan, cell) == ROOM_STAIR;
    for (Direction side = 0; side < plan_sides(plan); side++) {
        const Portal portal = plan_portal(plan, cell, side);
        found |= portal.back != NO_DIRECTION && plan_room_kind(plan, portal.cell) == ROOM_STAIR &&
                 plan_level(plan, portal.cell) == plan_level(plan, cell);
    }
    return found;
}

static void add_room(void *context, Cell cell) {
    ChunkBuilder *builder = context;
    const Maze *maze = builder->mesher.maze;
    if (!mesh_has_room(maze, cell)) {
        return;
    }
    const Room shape = plan_room(maze->plan, cell, cell);
    RoomMesh room = chunk_builder_begin_room(builder);
    room.cell = cell;
    room.centre = vec2d_offset(builder->mesher.origin, plan_footprint(maze->plan, cell).centre);
    room.radius = room_radius(&shape) + WALL_THICKNESS;
    room.kind = shape.kind;
    room.is_muddy = maze_is_rough(maze, maze_index(maze, cell));
    room.is_by_stair = is_by_stair(maze->plan, cell);
    mesh_room(&builder->mesher, cell);
    spread_torchlight(builder, &room, &shape);
    chunk_builder_add_room(builder, room);
}

static void watch_cell(void *context, Cell cell) {
    ChunkBuilder *builder = context;
    builder->failed |= !LIST_ADD(builder->chunk->inputs, maze_index(builder->mesher.maze, cell));
}

RoomChunk *plan_chunk_create(const Maze *maze, Cell index, int32_t storey, bool may_change) {
    ChunkBuilder builder;
    if (!chunk_builder_begin(&builder, maze, index, storey)) {
        return NULL;
    }
    const FloorPlan *plan = maze->plan;
    const Extent square = {room_chunk_corner(index),
                           room_chunk_corner((Cell){index.x + 1, index.y + 1})};
    const int32_t last_level = plan_has_storeys(plan) ? storey : plan->levels - 1;
    for (int32_t level = storey; level <= last_level; level++) {
        plan_visit(plan, level, square, (CellVisitor){add_room, &builder});
        if (may_change) {
            plan_visit(plan, level, extent_grown(square, ROOM_REACH + (double)TORCH_REACH / 2),
                       (CellVisitor){watch_cell, &builder});
        }
    }
    builder.chunk->walls_hash = room_chunk_hash_walls(builder.chunk, maze);
    return chunk_builder_finish(&builder);
}
