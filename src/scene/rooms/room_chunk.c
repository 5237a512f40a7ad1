#include "scene/rooms/room_chunk.h"

#include "base/memory.h"
#include "scene/walls/wedges.h"
#include "sim/dimensions.h"

#include <stdlib.h>

typedef struct {
    RoomChunk *chunk;
    Mesher mesher;
    bool failed;

    // While a torch's light is being spread.
    LightInstance light;
    Point flame; // from the centre of its room
    int32_t level;
} Builder;

// Unless memory has run out.
#define KEEP(builder, name, item)                                                                  \
    do {                                                                                           \
        RoomChunk *kept = (builder)->chunk;                                                        \
        (builder)->failed |= !RESERVE(kept->name##s, kept->name##_count, kept->name##_capacity);   \
        if (!(builder)->failed) {                                                                  \
            kept->name##s[kept->name##_count++] = (item);                                          \
        }                                                                                          \
    } while (0)

static void keep_face(void *context, const MeshFace *face) {
    KEEP((Builder *)context, face, *face);
}

static void keep_quad(void *context, const MeshQuad *quad) {
    KEEP((Builder *)context, quad, *quad);
}

static void keep_light(void *context, const MeshQuad *quad) {
    Builder *builder = context;
    for (size_t i = 0; i < 4; i++) {
        builder->light.outline[i] = quad->outline[i];
    }
    KEEP(builder, light, builder->light);
}

Ornament room_ornament(const FloorPlan *plan, const RoomMesh *room, const MeshFace *face) {
    if (room->kind == ROOM_STAIRWELL && !face->is_outer && face->side != NO_DIRECTION) {
        // Above the foot of the stair, and so in front of whoever comes down.
        const Direction uphill = plan_room(plan, room->cell, room->cell).uphill;
        const bool lit = face->side == (uphill + plan_sides(plan) / 2) % plan_sides(plan);
        return (Ornament){lit ? ORNAMENT_TORCH : ORNAMENT_NONE, 0};
    }
    if (room->kind != ROOM_PLAIN || face->side == NO_DIRECTION || face->is_outer) {
        return (Ornament){ORNAMENT_NONE, 0};
    }
    const Ornament ornament = ornament_at(plan, room->cell, face->side);
    const bool is_flat_and_wide = point_length(point_sub(face->to, face->from)) > LANDMARK_SIZE;
    return ornament.kind != ORNAMENT_LANDMARK || is_flat_and_wide ? ornament
                                                                  : (Ornament){ORNAMENT_NONE, 0};
}

static DirectionSet light_room(void *context, const Wedge *wedge, const Room *room) {
    Builder *builder = context;
    const Maze *maze = builder->mesher.maze;
    if (room->level != builder->level || point_length(point_sub(room->centre, builder->flame)) >
                                             TORCH_REACH + room_radius(room) / 2) {
        return 0;
    }
    Mesher lighter = builder->mesher;
    lighter.add_quad = keep_light;
    builder->light.left = wedge->left;
    builder->light.right = wedge->right;
    mesh_outline(&lighter, wedge->cell, MESH_FLOOR, 0);
    return maze_exits(maze, maze_index(maze, wedge->cell));
}

static void spread_light(Builder *builder, const RoomMesh *room, Edge wall, float variety) {
    const FloorPlan *plan = builder->mesher.maze->plan;
    builder->light = (LightInstance){.from = wall.from, .to = wall.to, .variety = variety};
    builder->flame = point_along(point_sub(edge_point(wall, 0.5f), room->centre),
                                 edge_outward(wall), -FLAME_STANDOFF);
    builder->level = plan_level(plan, room->cell);
    wedges_spread(plan, (Position){room->cell, builder->flame},
                  (WedgeVisitor){light_room, builder});
}

// A stair is lit by the torch in its stairwell.
static void spread_torchlight(Builder *builder, const RoomMesh *room, const Room *shape) {
    for (size_t i = room->first_face; i < builder->chunk->face_count; i++) {
        const MeshFace *face = &builder->chunk->faces[i];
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

static RoomMesh room_from_here(const RoomChunk *chunk) {
    return (RoomMesh){.first_face = chunk->face_count,
                      .first_quad = chunk->quad_count,
                      .first_light = chunk->light_count};
}

static void add_room(void *context, Cell cell) {
    Builder *builder = context;
    const Maze *maze = builder->mesher.maze;
    if (!mesh_has_room(maze, cell)) {
        return;
    }
    const Room shape = plan_room(maze->plan, cell, cell);
    RoomMesh room = room_from_here(builder->chunk);
    room.cell = cell;
    room.centre = vec2d_offset(builder->mesher.origin, plan_footprint(maze->plan, cell).centre);
    room.radius = room_radius(&shape) + WALL_THICKNESS;
    room.kind = shape.kind;
    room.is_by_stair = is_by_stair(maze->plan, cell);
    mesh_room(&builder->mesher, cell);
    spread_torchlight(builder, &room, &shape);
    KEEP(builder, room, room);
}

static void watch_cell(void *context, Cell cell) {
    Builder *builder = context;
    KEEP(builder, input, maze_index(builder->mesher.maze, cell));
}

static uint64_t hash_walls(const RoomChunk *chunk, const Maze *maze) {
    uint64_t hash = 0;
    for (size_t i = 0; i < chunk->input_count; i++) {
        hash += random_mix(64 * i + maze_exits(maze, chunk->inputs[i]));
    }
    return hash;
}

RoomChunk *room_chunk_create(const Maze *maze, Cell index, int32_t storey, bool may_change) {
    RoomChunk *chunk = malloc(sizeof *chunk);
    if (!chunk) {
        return NULL;
    }
    *chunk = (RoomChunk){index, .storey = storey};
    const FloorPlan *plan = maze->plan;
    const Extent square = {room_chunk_corner(index),
                           room_chunk_corner((Cell){index.x + 1, index.y + 1})};
    Builder builder = {chunk, .mesher = {maze, square.least, WALL_THICKNESS, WALL_HEIGHT, keep_face,
                                         keep_quad, &builder}};
    const int32_t last_level = plan_has_storeys(plan) ? storey : plan->levels - 1;
    for (int32_t level = storey; level <= last_level; level++) {
        plan_visit(plan, level, square, (CellVisitor){add_room, &builder});
        if (may_change) {
            plan_visit(plan, level, extent_grown(square, ROOM_REACH + (double)TORCH_REACH / 2),
                       (CellVisitor){watch_cell, &builder});
        }
    }
    KEEP(&builder, room, room_from_here(chunk));
    if (builder.failed) {
        room_chunk_destroy(chunk);
        return NULL;
    }
    chunk->room_count--;
    chunk->walls_hash = hash_walls(chunk, maze);
    return chunk;
}

bool room_chunk_is_current(const RoomChunk *chunk, const Maze *maze) {
    return chunk->walls_hash == hash_walls(chunk, maze);
}

void room_chunk_destroy(RoomChunk *chunk) {
    if (chunk) {
        free(chunk->rooms);
        free(chunk->faces);
        free(chunk->quads);
        free(chunk->lights);
        free(chunk->inputs);
        free(chunk);
    }
}
