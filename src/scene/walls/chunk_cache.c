#include "scene/walls/chunk_cache.h"

#include "sim/dimensions.h"

#include <stdlib.h>

_Static_assert(CHUNK_LOAD_RADIUS *CHUNK_SIDE >= HIGH_VIEW_DISTANCE + CHUNK_SIDE / 4,
               "chunks must be asked for well before they come out of the fog");
_Static_assert(2 * CHUNK_KEEP_RADIUS < CHUNK_SLOTS_ACROSS, "kept chunks must not share a slot");

struct ChunkTask {
    Task task;
    Source *source;
    Cell index;
    bool built;
    Error error;
    Chunk chunk;
};

static void build(Task *task) {
    ChunkTask *self = (ChunkTask *)task;
    self->built = chunk_extract(&self->chunk, self->source, self->index, &self->error);
}

static void destroy(Task *task) {
    ChunkTask *self = (ChunkTask *)task;
    chunk_destroy(&self->chunk);
    source_release(self->source);
    free(self);
}

static size_t slot_of(Cell index) {
    return (size_t)(index.y & (CHUNK_SLOTS_ACROSS - 1)) * CHUNK_SLOTS_ACROSS +
           (size_t)(index.x & (CHUNK_SLOTS_ACROSS - 1));
}

static void evict_outside(ChunkCache *cache, Rect kept) {
    for (size_t slot = 0; slot < CHUNK_SLOTS; slot++) {
        if (cache->slots[slot] && !rect_contains(kept, cache->slots[slot]->index)) {
            task_release(&cache->slots[slot]->task);
            cache->slots[slot] = NULL;
        }
    }
}

void chunk_cache_clear(ChunkCache *cache) {
    evict_outside(cache, (Rect){0});
    source_release(cache->source);
    cache->source = NULL;
}

static bool request(ChunkCache *cache, Cell index, Error *error) {
    ChunkTask **slot = &cache->slots[slot_of(index)];
    if (*slot || !rect_overlaps(chunk_area(index), rect_grown(cache->source->bounds, 1))) {
        return true;
    }
    *slot = malloc(sizeof **slot); // most of it is room for quads, which need no clearing
    if (!*slot) {
        return FAIL_NO_MEMORY(error);
    }
    (*slot)->task = (Task){.run = build, .destroy = destroy};
    (*slot)->source = source_retain(cache->source);
    (*slot)->index = index;
    (*slot)->built = false;
    (*slot)->chunk.window = (Maze){0};
    (cache->revision ? pool_run_now : pool_submit)(cache->pool, &(*slot)->task);
    return true;
}

static bool request_square(ChunkCache *cache, Rect indices, Error *error) {
    for (Cell index = {.y = indices.y}; index.y < indices.y + indices.height; index.y++) {
        for (index.x = indices.x; index.x < indices.x + indices.width; index.x++) {
            if (!request(cache, index, error)) {
                return false;
            }
        }
    }
    return true;
}

bool chunk_cache_stream(ChunkCache *cache, Source *source, Cell cell, bool wait, Error *error) {
    if (cache->source != source || cache->revision != source->revision) {
        chunk_cache_clear(cache);
        cache->source = source_retain(source);
        cache->revision = source->revision;
    }
    if (plan_is_meshed(source->plan)) {
        return true;
    }
    const Rect centre = rect_of_cell(chunk_index_of(cell));
    evict_outside(cache, rect_grown(centre, CHUNK_KEEP_RADIUS));
    for (int64_t radius = 0; radius <= CHUNK_LOAD_RADIUS; radius++) {
        if (!request_square(cache, rect_grown(centre, radius), error)) {
            return false;
        }
    }
    for (size_t slot = 0; slot < CHUNK_SLOTS; slot++) {
        const ChunkTask *chunk = cache->slots[slot];
        if (chunk && wait) {
            task_wait(&chunk->task);
        }
        if (chunk && task_done(&chunk->task) && !chunk->built) {
            *error = chunk->error;
            return false;
        }
    }
    return true;
}

const Chunk *chunk_cache_find(const ChunkCache *cache, Cell index) {
    const ChunkTask *found = cache->slots[slot_of(index)];
    const bool ready = found && cell_equal(found->index, index) && task_done(&found->task);
    return ready && found->built ? &found->chunk : NULL;
}

size_t chunk_cache_resident(const ChunkCache *cache) {
    size_t count = 0;
    for (size_t slot = 0; slot < CHUNK_SLOTS; slot++) {
        count += cache->slots[slot] && task_done(&cache->slots[slot]->task);
    }
    return count;
}

const Maze *chunk_cache_cells(const ChunkCache *cache, Cell cell) {
    if (plan_is_meshed(cache->source->plan)) {
        return source_cells(cache->source);
    }
    const Chunk *chunk = chunk_cache_find(cache, chunk_index_of(cell));
    return chunk ? &chunk->window : NULL;
}
