// A priority queue of cells for small integer costs (Dial's buckets). No cell waits at much more
// than one move's cost beyond the nearest, so a short ring with a bucket for each cost is enough.
#pragma once

#include "solve/search.h"

enum { FRONTIER_BUCKETS = 8 };
_Static_assert(ROUGH_COST + 1 < (int)FRONTIER_BUCKETS, "the ring must span the dearest move");

typedef struct {
    CellIndex *indices;
    size_t count;
    size_t capacity;
} Bucket;

typedef struct {
    Bucket buckets[FRONTIER_BUCKETS];
    uint64_t nearest; // the distance of the cell last taken
    bool out_of_memory;
} Frontier;

bool frontier_grow(Frontier *frontier, Bucket *bucket);

// Frees it, and gives the verdict of the search that used it.
Verdict frontier_finish(Frontier *frontier, bool at_goal);

static ALWAYS_INLINE void frontier_add(Frontier *frontier, CellIndex index, uint64_t distance) {
    assert(distance - frontier->nearest < FRONTIER_BUCKETS);
    Bucket *bucket = &frontier->buckets[distance % FRONTIER_BUCKETS];
    if (bucket->count < bucket->capacity || frontier_grow(frontier, bucket)) {
        bucket->indices[bucket->count++] = index;
    }
}

// Takes a cell of the least distance. False when there is none left.
static ALWAYS_INLINE bool frontier_take(Frontier *frontier, CellIndex *index) {
    for (int32_t tried = 0; tried < FRONTIER_BUCKETS; tried++, frontier->nearest++) {
        Bucket *bucket = &frontier->buckets[frontier->nearest % FRONTIER_BUCKETS];
        if (bucket->count > 0) {
            *index = bucket->indices[--bucket->count];
            return true;
        }
    }
    return false;
}
