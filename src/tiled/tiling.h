// How a maze too large to hold is cut up. Its cells are tier 0. They are cut into regions of about
// 64 by 64, which are the cells of tier 1, and so on up to a tier that is a single region. Each
// region is a perfect maze of its own, and has a door to its neighbour wherever the tier above has
// a passage. A spanning tree of spanning trees is a spanning tree.
//
// All of it comes from hashes of the seed and a position, so any part can be had without the rest.
#pragma once

#include "generate/recipe.h"

enum {
    REGION_SHIFT = 6,
    REGION_SIDE = 1 << REGION_SHIFT,
    MEANDER = 8, // how many cells a region's border may stray from a straight line
    MOST_TIERS = 8,
};

typedef struct {
    const Generator *generator;
    Grid grid;
    int64_t width, height;
    uint64_t seed;
    int32_t tier_count;
} Tiling;

typedef struct {
    int32_t tier;
    Cell index; // the cell that it is, in the tier above
} RegionId;

// A way out of a region: a cell of its own, and that cell's edge.
typedef struct {
    Cell cell;
    Direction side;
} Door;

Tiling tiling_of(const Recipe *recipe);
Rect tiling_bounds(const Tiling *tiling, int32_t tier);

// Regions have four neighbours on either grid, since square neighbours are hex neighbours too.
static inline Grid tiling_grid(const Tiling *tiling, int32_t tier) {
    return tier == 0 ? tiling->grid : GRID_SQUARE;
}

// The indices of the regions that may have a cell in `area`.
Rect tiling_regions_near(const Tiling *tiling, int32_t tier, Rect area);
RegionId tiling_region_of(const Tiling *tiling, int32_t tier, Cell cell);

// Where the door is, or would be, toward the region that is the neighbour in a square `direction`.
Door tiling_door(const Tiling *tiling, RegionId region, Direction direction);

// The same, but NO_DIRECTION means that the route begins or ends inside the region, at `end`.
static inline Door tiling_door_or_end(const Tiling *tiling, RegionId region, Direction direction,
                                      Cell end) {
    return direction == NO_DIRECTION ? (Door){end, NO_DIRECTION}
                                     : tiling_door(tiling, region, direction);
}

// Readies a region for carving: a new maze, in which all but its own cells are solid.
bool tiling_prepare(const Tiling *tiling, RegionId region, Carver *carver, Error *error);
