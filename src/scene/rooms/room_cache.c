#include "scene/rooms/room_cache.h"

#include "scene/rooms/plan_chunk.h"
#include "scene/rooms/tile_chunk.h"

void room_cache_set_source(RoomCache *cache, Source *source) {
    if (cache->source == source) {
        return;
    }
    for (size_t storey = 0; storey < ROOM_SLOT_STOREYS; storey++) {
        for (size_t y = 0; y < ROOM_SLOTS_ACROSS; y++) {
            for (size_t x = 0; x < ROOM_SLOTS_ACROSS; x++) {
                room_chunk_destroy(cache->slots[storey][y][x]);
            }
        }
    }
    source_release(cache->source);
    *cache = (RoomCache){.source = source ? source_retain(source) : NULL};
}

// Storeys that share slots begin in different quarters of them, so that all can be shown at once.
static RoomChunk **slot_of(RoomCache *cache, Cell index, int32_t storey) {
    const int64_t quarter = storey / ROOM_SLOT_STOREYS;
    const int64_t x = index.x + quarter % 2 * ROOM_SLOTS_ACROSS / 2;
    const int64_t y = index.y + quarter / 2 * ROOM_SLOTS_ACROSS / 2;
    return &cache->slots[storey % ROOM_SLOT_STOREYS][y & (ROOM_SLOTS_ACROSS - 1)]
                        [x & (ROOM_SLOTS_ACROSS - 1)];
}

const RoomChunk *room_cache_get(RoomCache *cache, Cell index, int32_t storey) {
    const Maze *maze = source_cells(cache->source);
    RoomChunk **slot = slot_of(cache, index, storey);
    if (!*slot || !cell_equal((*slot)->index, index) || (*slot)->storey != storey ||
        (*slot)->walls_hash != room_chunk_hash_walls(*slot, maze)) {
        cache->count += !*slot;
        room_chunk_destroy(*slot);
        *slot = plan_is_gridless(cache->source->plan)
                    ? tile_chunk_create(cache->source, index)
                    : plan_chunk_create(maze, index, storey, cache->source->revision != 0);
    }
    return *slot;
}
