// One region of a tiled maze, carved. It does not change, so threads share it.
#pragma once

#include "solve/signposts.h"
#include "tiled/tiling.h"

#include <stdatomic.h>

typedef struct {
    RegionId id;
    Maze maze;        // its own passages, without its doors
    int8_t *steps_in; // as its carver left them; may be NULL
    atomic_int holders;
    _Atomic(uint8_t *) signpost_notes; // NULL until a route has come this way
} Region;

// Carves up to CARVER_BATCH regions of one grid, for the caller to release. On failure there are
// none. `for_routes` spends memory to spare their signposts a search.
bool regions_carve(const Tiling *tiling, const RegionId *ids, size_t count, bool for_routes,
                   Region **regions, Error *error);

// Carves one by its generator's plain form, only for the sake of the steps.
bool region_perform(const Tiling *tiling, RegionId id, Observer observer, Error *error);

Region *region_hold(Region *region);
void region_release(Region *region);

// The way from every cell to `exit`, which must be the same each time. They last as long as the
// region does.
bool region_signposts(Region *region, Cell exit, Signposts *signposts, Error *error);

// Adds the moves from one cell to another. It uses the region up, so nobody else may hold it.
bool region_add_distance(Region *region, Cell entry, Cell exit, uint64_t *moves, Error *error);
