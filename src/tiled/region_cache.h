// A set-associative cache of the regions used last, for any thread. Its size is fixed, so memory
// stays flat however far anybody walks.
#pragma once

#include "base/thread.h"
#include "tiled/region.h"

enum { REGION_CACHE_SETS = 256, REGION_CACHE_WAYS = 8 };

typedef struct {
    Tiling tiling;
    atomic_bool for_routes; // routes have been asked for; see regions_carve()
    Monitor monitor;
    Region *sets[REGION_CACHE_SETS][REGION_CACHE_WAYS]; // in each, the last used comes first
} RegionCache;

RegionCache *region_cache_create(Tiling tiling, Error *error);
void region_cache_destroy(RegionCache *cache);

// NULL if the region is not cached. Otherwise the caller releases it.
Region *region_cache_find(RegionCache *cache, RegionId id);

// As regions_carve(), and keeps them.
bool region_cache_carve(RegionCache *cache, const RegionId *ids, size_t count, Region **regions,
                        Error *error);
