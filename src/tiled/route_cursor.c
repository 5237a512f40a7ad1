#include "tiled/route_cursor.h"

// Gives the leg's next cell, and moves on. False if that was its last.
static ALWAYS_INLINE bool advance(Leg *leg, Stage *stage) {
    *stage = leg->next;
    const Direction onward = signposts_advance(&leg->signposts, &leg->spot);
    if (onward == NO_DIRECTION) {
        stage->onward = leg->exit_side;
        return false;
    }
    const Grid grid = leg->region->maze.grid;
    stage->onward = onward;
    leg->next.cell = grid_neighbour(grid, stage->cell, onward);
    leg->next.back = grid_opposite(grid, onward);
    leg->next.progress += stage->span;
    return true;
}

// Adds the regions that the way comes to after the first in `ids`, as far as one that is cached.
static size_t look_ahead(const RouteCursor *cursor, RegionId ids[CARVER_BATCH]) {
    const int32_t above = ids[0].tier + 1;
    size_t count = 1;
    if (above == cursor->cache->tiling.tier_count) {
        return count;
    }
    Leg leg = cursor->legs[above];
    for (bool goes_on = leg.region; goes_on && count < CARVER_BATCH;) {
        Stage stage;
        goes_on = advance(&leg, &stage);
        ids[count] = (RegionId){ids[0].tier, stage.cell};
        Region *cached = region_cache_find(cursor->cache, ids[count]);
        region_release(cached);
        if (cached || !rect_contains(cursor->area[above], stage.cell)) {
            break;
        }
        count++;
    }
    return count;
}

// A batch is carved sooner, so those that are sure to be wanted next go into the cache with it.
static Region *open_region(const RouteCursor *cursor, RegionId id) {
    Region *regions[CARVER_BATCH] = {region_cache_find(cursor->cache, id)};
    if (regions[0]) {
        return regions[0];
    }
    RegionId ids[CARVER_BATCH] = {id};
    const size_t count = cursor->goes_to_the_end ? look_ahead(cursor, ids) : 1;
    if (!region_cache_carve(cursor->cache, ids, count, regions, cursor->error)) {
        return NULL;
    }
    for (size_t i = 1; i < count; i++) {
        region_release(regions[i]);
    }
    return regions[0];
}

// Begins the leg through the region that is `stage` in the tier above.
static void descend(RouteCursor *cursor, Stage stage) {
    const int32_t tier = --cursor->depth;
    const Tiling *tiling = &cursor->cache->tiling;
    const RegionId id = {tier, stage.cell};
    const Door entry = tiling_door_or_end(tiling, id, stage.back, cursor->from[tier]);
    const Door exit = tiling_door_or_end(tiling, id, stage.onward, cursor->goal[tier]);
    Leg *leg = &cursor->legs[tier];
    *leg = (Leg){.region = open_region(cursor, id),
                 .next = {entry.cell, entry.side, NO_DIRECTION, stage.progress, 0},
                 .exit_side = exit.side};
    cursor->failed =
        !leg->region || !region_signposts(leg->region, exit.cell, &leg->signposts, cursor->error);
    if (cursor->failed) {
        return;
    }
    leg->spot = maze_spot(&leg->region->maze, entry.cell);
    if (cursor->goes_to_the_end) {
        leg->next.span =
            stage.span / (signposts_follow(&leg->signposts, entry.cell, NULL, SIZE_MAX) + 1);
    }
}

void route_cursor_begin(RouteCursor *cursor, RegionCache *cache, RouteQuery query, Cell goal,
                        bool goes_to_the_end, Error *error) {
    const Tiling *tiling = &cache->tiling;
    *cursor = (RouteCursor){.cache = cache,
                            .tier = query.level / REGION_SHIFT,
                            .depth = tiling->tier_count,
                            .goes_to_the_end = goes_to_the_end,
                            .from[0] = query.from,
                            .goal[0] = goal,
                            .error = error};
    if (cursor->tier >= tiling->tier_count) {
        return;
    }
    cursor->area[cursor->tier] = query.area;
    for (int32_t tier = 0; tier + 1 < tiling->tier_count; tier++) {
        cursor->from[tier + 1] = tiling_region_of(tiling, tier, cursor->from[tier]).index;
        cursor->goal[tier + 1] = tiling_region_of(tiling, tier, cursor->goal[tier]).index;
        if (tier >= cursor->tier) {
            cursor->area[tier + 1] = tiling_regions_near(tiling, tier, cursor->area[tier]);
        }
    }
    descend(cursor, (Stage){{0, 0}, NO_DIRECTION, NO_DIRECTION, 0, UINT64_MAX});
}

bool route_cursor_next(RouteCursor *cursor, Waypoint *waypoint) {
    while (!cursor->failed && cursor->depth < cursor->cache->tiling.tier_count) {
        Leg *leg = &cursor->legs[cursor->depth];
        if (!leg->region) {
            cursor->depth++;
            continue;
        }
        Stage stage;
        if (!advance(leg, &stage)) {
            region_release(leg->region);
            leg->region = NULL;
        }
        if (!rect_contains(cursor->area[cursor->depth], stage.cell)) {
            continue;
        }
        if (cursor->depth > cursor->tier) {
            descend(cursor, stage);
            continue;
        }
        const bool ends = stage.onward == NO_DIRECTION && stage.back != NO_DIRECTION;
        *waypoint = (Waypoint){stage.cell, stage.back, stage.onward,
                               ends ? 1 : (double)stage.progress * 0x1p-64};
        return true;
    }
    return false;
}

bool route_cursor_end(RouteCursor *cursor) {
    for (size_t tier = 0; tier < MOST_TIERS; tier++) {
        region_release(cursor->legs[tier].region);
    }
    return !cursor->failed;
}
