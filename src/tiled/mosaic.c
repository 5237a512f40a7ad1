#include "tiled/mosaic.h"

static void copy_region(Region *region, Maze *window) {
    maze_copy_window(&region->maze, window);
    region_release(region);
}

// Regions that are not in the cache wait for each other, since a batch is carved sooner.
static bool copy_regions(RegionCache *cache, int32_t tier, Rect indices, Maze *window,
                         Error *error) {
    const int64_t count = indices.width * indices.height;
    RegionId waiting[CARVER_BATCH];
    size_t waiting_count = 0;
    for (int64_t i = 0; i < count; i++) {
        const RegionId id = {tier, {indices.x + i % indices.width, indices.y + i / indices.width}};
        Region *regions[CARVER_BATCH] = {region_cache_find(cache, id)};
        if (regions[0]) {
            copy_region(regions[0], window);
        } else {
            waiting[waiting_count++] = id;
        }
        if (waiting_count == CARVER_BATCH || (waiting_count > 0 && i == count - 1)) {
            if (!region_cache_carve(cache, waiting, waiting_count, regions, error)) {
                return false;
            }
            while (waiting_count > 0) {
                copy_region(regions[--waiting_count], window);
            }
        }
    }
    return true;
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
    Maze *windows[MOST_TIERS + 1] = {0};
    windows[tier] = window;
    bool ok = true;
    for (int32_t at = tier; ok && at < tiling->tier_count; at++) {
        const Rect indices = tiling_regions_near(tiling, at, rect_grown(windows[at]->area, 1));
        windows[at + 1] = &above[at];
        ok = maze_create(&above[at], GRID_SQUARE, indices, PLANES_PLAIN, error);
    }
    for (int32_t at = tiling->tier_count - 1; at >= tier; at--) {
        ok = ok && copy_regions(cache, at, above[at].area, windows[at], error);
        if (ok) {
            open_doors(tiling, at, &above[at], windows[at]);
        }
        maze_destroy(&above[at]);
    }
    return ok;
}
