// A RoomChunk for a maze with no grid. Each unit square of it stands for a room.
#pragma once

#include "scene/rooms/room_chunk.h"

// NULL means out of memory.
RoomChunk *tile_chunk_create(const Source *source, Cell index);
