#include "scene/rooms/room_cache.h"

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
    return &cache->slots[storey % ROOM_SLOT_STOREYS][y % ROOM_SLOTS_ACROSS][x % ROOM_SLOTS_ACROSS];
}

const RoomChunk *room_cache_get(RoomCache *cache, Cell index, int32_t storey) {
    assert(index.x >= 0 && index.y >= 0);
    const Maze *maze = source_cells(cache->source);
    RoomChunk **slot = slot_of(cache, index, storey);
    if (!*slot || !cell_equal((*slot)->index, index) || (*slot)->storey != storey ||
        !room_chunk_is_current(*slot, maze)) {
        cache->count += !*slot;
        room_chunk_destroy(*slot);
        *slot = room_chunk_create(maze, index, storey, cache->source->revision != 0);
    }
    return *slot;
}
