#include "tiled/mosaic.h"

// Regions that are not in the cache wait for each other, since a batch is carved sooner.
typedef struct {
    RegionCache *cache;
    Maze *windows[MOST_TIERS + 1]; // by tier
    RegionId waiting[CARVER_BATCH];
    size_t waiting_count;
} Mosaic;

static void copy_region(const Mosaic *mosaic, Region *region) {
    maze_copy_window(&region->maze, mosaic->windows[region->id.tier]);
    region_release(region);
}

static bool carve_waiting(Mosaic *mosaic, Error *error) {
    Region *regions[CARVER_BATCH];
    if (!region_cache_carve(mosaic->cache, mosaic->waiting, mosaic->waiting_count, regions,
                            error)) {
        return false;
    }
    while (mosaic->waiting_count > 0) {
        copy_region(mosaic, regions[--mosaic->waiting_count]);
    }
    return true;
}

static bool gather_regions(Mosaic *mosaic, int32_t tier, Error *error) {
    const Rect indices = mosaic->windows[tier + 1]->area;
    // The tiers above are square, and a batch has one grid.
    bool ok =
        tiling_grid(&mosaic->cache->tiling, tier) == GRID_SQUARE || carve_waiting(mosaic, error);
    for (int64_t i = 0; ok && i < indices.width * indices.height; i++) {
        const RegionId id = {tier, {indices.x + i % indices.width, indices.y + i / indices.width}};
        Region *region = region_cache_find(mosaic->cache, id);
        if (region) {
            copy_region(mosaic, region);
        } else {
            mosaic->waiting[mosaic->waiting_count++] = id;
            ok = mosaic->waiting_count < CARVER_BATCH || carve_waiting(mosaic, error);
        }
    }
    return ok;
}

static void open_doors(const Tiling *tiling, int32_t tier, const Maze *above, Maze *window) {
    const Rect indices = above->area;
    const Rect with_ring = rect_grown(window->area, 1);
    for (Cell index = {.y = indices.y}; index.y < indices.y + indices.height; index.y++) {
        for (index.x = indices.x; index.x < indices.x + indices.width; index.x++) {
            for (Direction side = EAST; side < grid_owned_directions(GRID_SQUARE); side++) {
                if (!maze_is_open(above, maze_spot(above, index), side)) {
                    continue;
                }
                const Door door = tiling_door(tiling, (RegionId){tier, index}, side);
                if (rect_contains(with_ring, door.cell)) {
                    maze_open(window, maze_spot(window, door.cell), door.side);
                }
            }
        }
    }
}

bool mosaic_fill(RegionCache *cache, int32_t tier, Maze *window, Error *error) {
    const Tiling *tiling = &cache->tiling;
    if (tier >= tiling->tier_count ||
        !rect_overlaps(rect_grown(window->area, 1), tiling_bounds(tiling, tier))) {
        return true;
    }
    // Each window needs one in the tier above for its doors, and so on to the top, which has none.
    Maze above[MOST_TIERS] = {0};
    Mosaic mosaic = {.cache = cache};
    Maze **windows = mosaic.windows;
    windows[tier] = window;
    bool ok = true;
    for (int32_t at = tier; ok && at < tiling->tier_count; at++) {
        const Rect indices = tiling_regions_near(tiling, at, rect_grown(windows[at]->area, 1));
        windows[at + 1] = &above[at];
        ok = maze_create(&above[at], GRID_SQUARE, indices, PLANES_PLAIN, error);
    }
    for (int32_t at = tiling->tier_count - 1; ok && at >= tier; at--) {
        ok = gather_regions(&mosaic, at, error);
    }
    ok = ok && carve_waiting(&mosaic, error);
    for (int32_t at = tiling->tier_count - 1; at >= tier; at--) {
        if (ok) {
            open_doors(tiling, at, &above[at], windows[at]);
        }
        maze_destroy(&above[at]);
    }
    return ok;
}
