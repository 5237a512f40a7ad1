#include "scene/rooms/chunk_builder.h"

#include <stdlib.h>

static void add_face(void *context, const MeshFace *face) {
    ChunkBuilder *builder = context;
    builder->failed |= !LIST_ADD(builder->chunk->faces, *face);
}

static void add_quad(void *context, const MeshQuad *quad) {
    ChunkBuilder *builder = context;
    builder->failed |= !LIST_ADD(builder->chunk->quads, *quad);
}

bool chunk_builder_begin(ChunkBuilder *builder, const Maze *maze, Cell index, int32_t storey) {
    *builder =
        (ChunkBuilder){malloc(sizeof(RoomChunk)),
                       .mesher = {maze, room_chunk_corner(index), WALL_THICKNESS, WALL_HEIGHT,
                                  add_face, add_quad, builder, .has_posts = false}};
    if (builder->chunk) {
        *builder->chunk = (RoomChunk){index, .storey = storey};
    }
    return builder->chunk != NULL;
}

RoomMesh chunk_builder_begin_room(const ChunkBuilder *builder) {
    const RoomChunk *chunk = builder->chunk;
    return (RoomMesh){.first_face = chunk->faces.count,
                      .first_quad = chunk->quads.count,
                      .first_light = chunk->lights.count};
}

void chunk_builder_add_light(ChunkBuilder *builder, LightInstance light) {
    builder->failed |= !LIST_ADD(builder->chunk->lights, light);
}

void chunk_builder_add_room(ChunkBuilder *builder, RoomMesh room) {
    builder->failed |= !LIST_ADD(builder->chunk->rooms, room);
}

RoomChunk *chunk_builder_finish(ChunkBuilder *builder) {
    chunk_builder_add_room(builder, chunk_builder_begin_room(builder));
    if (builder->failed) {
        room_chunk_destroy(builder->chunk);
        return NULL;
    }
    builder->chunk->rooms.count--;
    return builder->chunk;
}
