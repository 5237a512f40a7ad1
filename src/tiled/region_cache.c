#include "tiled/region_cache.h"

#include <string.h>

RegionCache *region_cache_create(Tiling tiling, Error *error) {
    RegionCache *cache = calloc(1, sizeof *cache);
    if (!cache) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    cache->tiling = tiling;
    monitor_init(&cache->monitor);
    return cache;
}

void region_cache_destroy(RegionCache *cache) {
    for (size_t set = 0; set < REGION_CACHE_SETS; set++) {
        for (size_t way = 0; way < REGION_CACHE_WAYS; way++) {
            region_release(cache->sets[set][way]);
        }
    }
    monitor_destroy(&cache->monitor);
    free(cache);
}

static Region **set_for(RegionCache *cache, RegionId id) {
    const uint64_t hash =
        random_at((Random){(uint64_t)id.tier}, (uint64_t)id.index.x, (uint64_t)id.index.y);
    return cache->sets[hash % REGION_CACHE_SETS];
}

// The region's position in its set or, if it is absent, the position to evict.
static size_t way_of(Region *const *set, RegionId id, bool *found) {
    for (size_t way = 0; way < REGION_CACHE_WAYS && set[way]; way++) {
        if (set[way]->id.tier == id.tier && cell_equal(set[way]->id.index, id.index)) {
            *found = true;
            return way;
        }
    }
    *found = false;
    return REGION_CACHE_WAYS - 1;
}

static void put_first(Region **set, size_t way, Region *region) {
    memmove(&set[1], &set[0], way * sizeof(Region *));
    set[0] = region;
}

Region *region_cache_find(RegionCache *cache, RegionId id) {
    Region **set = set_for(cache, id);
    bool found = false;
    monitor_enter(&cache->monitor);
    const size_t way = way_of(set, id, &found);
    Region *region = found ? region_retain(set[way]) : NULL;
    if (found) {
        put_first(set, way, region);
    }
    monitor_leave(&cache->monitor);
    return region;
}

// Carving happens outside the lock, so another thread may have kept the same region meanwhile.
static void keep(RegionCache *cache, Region *region) {
    Region **set = set_for(cache, region->id);
    bool found = false;
    monitor_enter(&cache->monitor);
    const size_t way = way_of(set, region->id, &found);
    Region *dropped = set[way];
    put_first(set, way, region_retain(region));
    monitor_leave(&cache->monitor);
    region_release(dropped);
}

bool region_cache_carve(RegionCache *cache, const RegionId *ids, size_t count, Region **regions,
                        Error *error) {
    if (!regions_carve(&cache->tiling, ids, count, atomic_load(&cache->for_routes), regions,
                       error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        keep(cache, regions[i]);
    }
    return true;
}
