// Gathers what a mesher gives into a new RoomChunk. Running out of memory shows only at the end.
#pragma once

#include "scene/rooms/room_chunk.h"

typedef struct {
    RoomChunk *chunk;
    Mesher mesher;
    bool failed;
} ChunkBuilder;

// The builder must then stay where it is.
bool chunk_builder_begin(ChunkBuilder *builder, const Maze *maze, Cell index, int32_t storey);

// Begin a room, mesh it, add its lights, and then add it.
RoomMesh chunk_builder_begin_room(const ChunkBuilder *builder);
void chunk_builder_add_light(ChunkBuilder *builder, LightInstance light);
void chunk_builder_add_room(ChunkBuilder *builder, RoomMesh room);

// NULL means out of memory.
RoomChunk *chunk_builder_finish(ChunkBuilder *builder);
