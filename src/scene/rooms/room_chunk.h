// The quads of the rooms whose centres lie in one square of one storey.
#pragma once

#include "maze/mesh.h"
#include "scene/walls/draw_list.h"

enum { ROOM_CHUNK_SIDE = 8 }; // in units

// Its part of each of the chunk's arrays runs up to where the next room's begins.
typedef struct {
    Cell cell;
    Point centre;
    float radius;
    RoomKind kind;
    bool is_muddy;
    bool is_by_stair; // so that it shows from the storey above
    size_t first_face, first_quad, first_light;
} RoomMesh;

typedef struct {
    Cell index;
    int32_t storey;
    LIST_OF(RoomMesh) rooms; // with one more, to end the last
    LIST_OF(MeshFace) faces;
    LIST_OF(MeshQuad) quads;
    LIST_OF(LightInstance) lights;

    // While a carving is replayed: the cells whose walls it depends on, and their hash.
    LIST_OF(CellIndex) inputs;
    uint64_t walls_hash;
} RoomChunk;

// Its points are measured from here, in the plan's coordinates.
static inline Vec2d room_chunk_corner(Cell index) {
    return (Vec2d){(double)(index.x * ROOM_CHUNK_SIDE), (double)(index.y * ROOM_CHUNK_SIDE)};
}

// What hangs on one of a room's faces.
Ornament room_ornament(const FloorPlan *plan, const RoomMesh *room, const MeshFace *face);

uint64_t room_chunk_hash_walls(const RoomChunk *chunk, const Maze *maze);
void room_chunk_destroy(RoomChunk *chunk);
