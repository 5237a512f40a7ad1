#include "tiled/trail.h"

// Begins the leg through the region that is `stage` in the tier above.
static void descend(Trail *trail, Stage stage) {
    const int32_t tier = --trail->depth;
    const Tiling *tiling = &trail->cache->tiling;
    const RegionId id = {tier, stage.cell};
    const Door entry = stage.back == NO_DIRECTION ? (Door){trail->from[tier], NO_DIRECTION}
                                                  : tiling_door(tiling, id, stage.back);
    const Door exit = stage.onward == NO_DIRECTION ? (Door){trail->goal[tier], NO_DIRECTION}
                                                   : tiling_door(tiling, id, stage.onward);
    Leg *leg = &trail->legs[tier];
    *leg = (Leg){.region = region_cache_find(trail->cache, id),
                 .next = {entry.cell, entry.side, NO_DIRECTION, stage.progress, 0},
                 .exit_side = exit.side};
    trail->failed =
        (!leg->region && !region_cache_carve(trail->cache, &id, 1, &leg->region, trail->error)) ||
        !region_signposts(leg->region, exit.cell, &leg->signposts, trail->error);
    if (!trail->failed && trail->tells_progress) {
        leg->next.span =
            stage.span / (signposts_follow(&leg->signposts, entry.cell, NULL, SIZE_MAX) + 1);
    }
}

static Stage advance(Leg *leg) {
    const Grid grid = leg->region->maze.grid;
    Stage stage = leg->next;
    if (signposts_follow(&leg->signposts, stage.cell, &stage.onward, 1) == 0) {
        stage.onward = leg->exit_side;
        region_release(leg->region);
        leg->region = NULL;
        return stage;
    }
    leg->next.cell = grid_neighbour(grid, stage.cell, stage.onward);
    leg->next.back = grid_opposite(grid, stage.onward);
    leg->next.progress += stage.span;
    return stage;
}

void trail_begin(Trail *trail, RegionCache *cache, RouteQuery query, Cell goal, bool with_progress,
                 Error *error) {
    const Tiling *tiling = &cache->tiling;
    *trail = (Trail){.cache = cache,
                     .tier = query.level / REGION_SHIFT,
                     .depth = tiling->tier_count,
                     .tells_progress = with_progress,
                     .from[0] = query.from,
                     .goal[0] = goal,
                     .error = error};
    if (trail->tier >= tiling->tier_count) {
        return;
    }
    trail->area[trail->tier] = query.area;
    for (int32_t tier = 0; tier + 1 < tiling->tier_count; tier++) {
        trail->from[tier + 1] = tiling_region_of(tiling, tier, trail->from[tier]).index;
        trail->goal[tier + 1] = tiling_region_of(tiling, tier, trail->goal[tier]).index;
        if (tier >= trail->tier) {
            trail->area[tier + 1] = tiling_regions_near(tiling, tier, trail->area[tier]);
        }
    }
    descend(trail, (Stage){{0, 0}, NO_DIRECTION, NO_DIRECTION, 0, UINT64_MAX});
}

bool trail_next(Trail *trail, Waypoint *waypoint) {
    while (!trail->failed && trail->depth < trail->cache->tiling.tier_count) {
        Leg *leg = &trail->legs[trail->depth];
        if (!leg->region) {
            trail->depth++;
            continue;
        }
        const Stage stage = advance(leg);
        if (!rect_contains(trail->area[trail->depth], stage.cell)) {
            continue;
        }
        if (trail->depth > trail->tier) {
            descend(trail, stage);
            continue;
        }
        const bool ends = stage.onward == NO_DIRECTION && stage.back != NO_DIRECTION;
        *waypoint = (Waypoint){stage.cell, stage.back, stage.onward,
                               ends ? 1 : (double)stage.progress * 0x1p-64};
        return true;
    }
    return false;
}

bool trail_end(Trail *trail) {
    for (size_t tier = 0; tier < MOST_TIERS; tier++) {
        region_release(trail->legs[tier].region);
    }
    return !trail->failed;
}
