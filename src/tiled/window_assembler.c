#include "tiled/window_assembler.h"

// Regions that are not in the cache are collected in `waiting`, since a batch is faster to carve.
typedef struct {
    RegionCache *cache;
    Maze *windows[MOST_TIERS + 1]; // by tier
    RegionId waiting[CARVER_BATCH];
    size_t waiting_count;
} WindowAssembler;

static void copy_region(const WindowAssembler *assembler, Region *region) {
    maze_copy_window(&region->maze, assembler->windows[region->id.tier]);
    region_release(region);
}

static bool carve_waiting(WindowAssembler *assembler, Error *error) {
    Region *regions[CARVER_BATCH];
    if (!region_cache_carve(assembler->cache, assembler->waiting, assembler->waiting_count, regions,
                            error)) {
        return false;
    }
    while (assembler->waiting_count > 0) {
        copy_region(assembler, regions[--assembler->waiting_count]);
    }
    return true;
}

static bool gather_regions(WindowAssembler *assembler, int32_t tier, Error *error) {
    const Rect indices = assembler->windows[tier + 1]->area;
    // A batch has one grid, so carve the square regions of the upper tiers before any hex ones.
    bool ok = tiling_grid(&assembler->cache->tiling, tier) == GRID_SQUARE ||
              carve_waiting(assembler, error);
    for (int64_t i = 0; ok && i < indices.width * indices.height; i++) {
        const RegionId id = {tier, {indices.x + i % indices.width, indices.y + i / indices.width}};
        Region *region = region_cache_find(assembler->cache, id);
        if (region) {
            copy_region(assembler, region);
        } else {
            assembler->waiting[assembler->waiting_count++] = id;
            ok = assembler->waiting_count < CARVER_BATCH || carve_waiting(assembler, error);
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
                if (!maze_is_open(above, maze_index(above, index), side)) {
                    continue;
                }
                const Door door = tiling_door(tiling, (RegionId){tier, index}, side);
                if (rect_contains(with_ring, door.cell)) {
                    maze_open(window, maze_index(window, door.cell), door.side);
                }
            }
        }
    }
}

bool assemble_window(RegionCache *cache, int32_t tier, Maze *window, Error *error) {
    const Tiling *tiling = &cache->tiling;
    if (tier >= tiling->tier_count ||
        !rect_overlaps(rect_grown(window->area, 1), tiling_bounds(tiling, tier))) {
        return true;
    }
    // Each window needs one in the tier above for its doors, and so on to the top, which has none.
    Maze above[MOST_TIERS] = {0};
    WindowAssembler assembler = {.cache = cache};
    Maze **windows = assembler.windows;
    windows[tier] = window;
    bool ok = true;
    for (int32_t at = tier; ok && at < tiling->tier_count; at++) {
        const Rect indices = tiling_regions_near(tiling, at, rect_grown(windows[at]->area, 1));
        windows[at + 1] = &above[at];
        ok = maze_create(&above[at], GRID_SQUARE, indices, PLANES_PLAIN, error);
    }
    for (int32_t at = tiling->tier_count - 1; ok && at >= tier; at--) {
        ok = gather_regions(&assembler, at, error);
    }
    ok = ok && carve_waiting(&assembler, error);
    for (int32_t at = tiling->tier_count - 1; at >= tier; at--) {
        if (ok) {
            open_doors(tiling, at, &above[at], windows[at]);
        }
        maze_destroy(&above[at]);
    }
    return ok;
}
