#include "solve/frontier.h"

#include "base/memory.h"

#include <stdlib.h>

bool frontier_grow(Frontier *frontier, Bucket *bucket) {
    frontier->out_of_memory |= !RESERVE(bucket->indices, bucket->count, bucket->capacity);
    return !frontier->out_of_memory;
}

Verdict frontier_finish(Frontier *frontier, bool at_goal) {
    for (size_t i = 0; i < FRONTIER_BUCKETS; i++) {
        free(frontier->buckets[i].indices);
    }
    return frontier->out_of_memory ? VERDICT_NO_MEMORY
           : at_goal               ? VERDICT_SOLVED
                                   : VERDICT_NO_ROUTE;
}
