// The chunks of a stored plan, or of a maze with no grid. They are small, so each is built when it
// first comes into view, and is kept until another needs its slot.
#pragma once

#include "maze/source.h"
#include "scene/rooms/room_chunk.h"

enum { ROOM_SLOTS_ACROSS = 16, ROOM_SLOT_STOREYS = 8 };

typedef struct {
    Source *source;
    size_t count;
    RoomChunk *slots[ROOM_SLOT_STOREYS][ROOM_SLOTS_ACROSS][ROOM_SLOTS_ACROSS];
} RoomCache;

// Another source empties the cache. It may be NULL.
void room_cache_set_source(RoomCache *cache, Source *source);

// The chunk lasts until the next call. NULL means out of memory.
const RoomChunk *room_cache_get(RoomCache *cache, Cell index, int32_t storey);
