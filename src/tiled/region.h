// One region of a tiled maze, carved. It does not change, so threads share it.
#pragma once

#include "solve/flow_field.h"
#include "tiled/tiling.h"

#include <stdatomic.h>

typedef struct {
    RegionId id;
    Maze maze;        // its own passages, without its doors
    int8_t *steps_in; // see Carver; may be NULL
    atomic_int references;
    _Atomic(uint8_t *) flow_states; // its flow field; NULL until a route has crossed it
} Region;

// Carves up to CARVER_BATCH regions of one grid, for the caller to release. On failure there are
// none. `for_routes` keeps `steps_in`, so that their flow fields need no search.
bool regions_carve(const Tiling *tiling, const RegionId *ids, size_t count, bool for_routes,
                   Region **regions, Error *error);

// Carves a region only so that `observer` sees the steps, and discards it.
bool region_carve_observed(const Tiling *tiling, RegionId id, Observer observer, Error *error);

Region *region_retain(Region *region);
void region_release(Region *region);

// The flow field toward `exit`, which must be the same on every call. The region owns it.
bool region_flow_field(Region *region, Cell exit, FlowField *field, Error *error);

// Adds the route's length to `moves`. It overwrites `steps_in`, so the region must not be shared.
bool region_add_distance(Region *region, Cell entry, Cell exit, uint64_t *moves, Error *error);
