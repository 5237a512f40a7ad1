#include "tiled/route_cursor.h"

// Gives the crossing's next cell, and moves on. False if that was its last.
static ALWAYS_INLINE bool advance(Crossing *crossing, TierCell *here) {
    *here = crossing->next;
    const Direction onward = flow_field_advance(&crossing->field, &crossing->index);
    if (onward == NO_DIRECTION) {
        here->onward = crossing->exit_side;
        return false;
    }
    const Grid grid = crossing->region->maze.grid;
    here->onward = onward;
    crossing->next.cell = grid_neighbour(grid, here->cell, onward);
    crossing->next.back = grid_opposite(grid, onward);
    crossing->next.progress += here->span;
    return true;
}

// Adds to `ids` the regions that the route crosses after ids[0], up to the first that is cached.
static size_t look_ahead(const RouteCursor *cursor, RegionId ids[CARVER_BATCH]) {
    const int32_t above = ids[0].tier + 1;
    size_t count = 1;
    if (above == cursor->cache->tiling.tier_count) {
        return count;
    }
    Crossing crossing = cursor->crossings[above];
    for (bool goes_on = crossing.region; goes_on && count < CARVER_BATCH;) {
        TierCell here;
        goes_on = advance(&crossing, &here);
        ids[count] = (RegionId){ids[0].tier, here.cell};
        Region *cached = region_cache_find(cursor->cache, ids[count]);
        region_release(cached);
        if (cached || !rect_contains(cursor->area[above], here.cell)) {
            break;
        }
        count++;
    }
    return count;
}

// A batch is faster to carve, so the regions that will be needed next are carved and cached too.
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

// Begins crossing the region that is the cell `here` in the tier above.
static void descend(RouteCursor *cursor, TierCell here) {
    const int32_t tier = --cursor->depth;
    const Tiling *tiling = &cursor->cache->tiling;
    const RegionId id = {tier, here.cell};
    const Door entry = tiling_door_or_end(tiling, id, here.back, cursor->from[tier]);
    const Door exit = tiling_door_or_end(tiling, id, here.onward, cursor->goal[tier]);
    Crossing *crossing = &cursor->crossings[tier];
    *crossing = (Crossing){.region = open_region(cursor, id),
                           .next = {entry.cell, entry.side, NO_DIRECTION, here.progress, 0},
                           .exit_side = exit.side};
    cursor->failed = !crossing->region || !region_flow_field(crossing->region, exit.cell,
                                                             &crossing->field, cursor->error);
    if (cursor->failed) {
        return;
    }
    crossing->index = maze_index(&crossing->region->maze, entry.cell);
    if (cursor->goes_to_the_end) {
        crossing->next.span =
            here.span / (flow_field_follow(&crossing->field, entry.cell, NULL, SIZE_MAX) + 1);
    }
}

void route_cursor_begin(RouteCursor *cursor, RegionCache *cache, RouteQuery query, Cell goal,
                        bool goes_to_the_end, Error *error) {
    const Tiling *tiling = &cache->tiling;
    *cursor = (RouteCursor){.cache = cache,
                            .tier = query.lod / REGION_SHIFT,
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
    descend(cursor, (TierCell){{0, 0}, NO_DIRECTION, NO_DIRECTION, 0, UINT64_MAX});
}

bool route_cursor_next(RouteCursor *cursor, Waypoint *waypoint) {
    while (!cursor->failed && cursor->depth < cursor->cache->tiling.tier_count) {
        Crossing *crossing = &cursor->crossings[cursor->depth];
        if (!crossing->region) {
            cursor->depth++;
            continue;
        }
        TierCell here;
        if (!advance(crossing, &here)) {
            region_release(crossing->region);
            crossing->region = NULL;
        }
        if (!rect_contains(cursor->area[cursor->depth], here.cell)) {
            continue;
        }
        if (cursor->depth > cursor->tier) {
            descend(cursor, here);
            continue;
        }
        const bool ends = here.onward == NO_DIRECTION && here.back != NO_DIRECTION;
        *waypoint = (Waypoint){here.cell, here.back, here.onward,
                               ends ? 1 : (double)here.progress * 0x1p-64};
        return true;
    }
    return false;
}

bool route_cursor_end(RouteCursor *cursor) {
    for (size_t tier = 0; tier < MOST_TIERS; tier++) {
        region_release(cursor->crossings[tier].region);
    }
    return !cursor->failed;
}
