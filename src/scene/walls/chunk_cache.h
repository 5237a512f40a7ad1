// A lattice's chunks round the camera: built on workers, nearest first, and kept until they are
// well out of sight, so that pacing to and fro over a border builds nothing twice.
#pragma once

#include "base/pool.h"
#include "scene/walls/chunk.h"

enum {
    CHUNK_LOAD_RADIUS = 2,
    CHUNK_KEEP_RADIUS = 3,
    CHUNK_SLOTS_ACROSS = 8, // a chunk's slot is its index wrapped round, so none collide
    CHUNK_SLOTS = CHUNK_SLOTS_ACROSS * CHUNK_SLOTS_ACROSS,
};

typedef struct ChunkTask ChunkTask;

typedef struct {
    Pool *pool;
    Source *source;
    uint64_t revision;
    ChunkTask *slots[CHUNK_SLOTS];
} ChunkCache;

// Starts and drops chunks for a camera in `cell`. A new or changed source empties the cache. With
// `wait`, every chunk in range is there on return.
bool chunk_cache_stream(ChunkCache *cache, Source *source, Cell cell, bool wait, Error *error);
void chunk_cache_clear(ChunkCache *cache);

// NULL while it is still being built.
const Chunk *chunk_cache_find(const ChunkCache *cache, Cell index);
size_t chunk_cache_resident(const ChunkCache *cache);

// Cells that include `cell`, or NULL while its chunk is still being built.
const Maze *chunk_cache_cells(const ChunkCache *cache, Cell cell);
