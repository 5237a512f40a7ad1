#include "tiled/move_count.h"

#include "base/pipeline.h"
#include "maze/quilt.h"
#include "tiled/region.h"

enum { REGIONS_A_SIDE = 32 }; // of one thread's piece

typedef struct {
    Tiling tiling;
    const Source *source;
    Quilt pieces; // of tier 1
} Plan;

// The regions on the route wait for each other, since a batch is carved sooner. None is wanted
// twice, so they pass the cache by.
typedef struct {
    const Plan *plan;
    RegionId waiting[CARVER_BATCH];
    Cell entries[CARVER_BATCH], exits[CARVER_BATCH];
    size_t waiting_count;
    uint64_t moves;
    Error *error;
    bool failed;
} Tally;

static void count_waiting(Tally *tally) {
    const size_t count = tally->waiting_count;
    Region *regions[CARVER_BATCH] = {0};
    bool ok = !tally->failed && regions_carve(&tally->plan->tiling, tally->waiting, count, true,
                                              regions, tally->error);
    for (size_t i = 0; i < count; i++) {
        ok = ok && region_add_distance(regions[i], tally->entries[i], tally->exits[i],
                                       &tally->moves, tally->error);
        region_release(regions[i]);
    }
    tally->waiting_count = 0;
    tally->failed = !ok;
}

static void add_region(void *context, Waypoint region) {
    Tally *tally = context;
    const Tiling *tiling = &tally->plan->tiling;
    const Ends *ends = &tally->plan->source->ends;
    const RegionId id = {0, region.cell};
    tally->waiting[tally->waiting_count] = id;
    tally->entries[tally->waiting_count] =
        tiling_door_or_end(tiling, id, region.back, ends->start).cell;
    tally->exits[tally->waiting_count] =
        tiling_door_or_end(tiling, id, region.onward, ends->goals[0]).cell;
    tally->moves += region.onward != NO_DIRECTION; // through the door
    if (++tally->waiting_count == CARVER_BATCH) {
        count_waiting(tally);
    }
}

static void *count_piece(const void *context, uint64_t index, Progress progress, Error *error) {
    (void)progress;
    const Plan *plan = context;
    Tally *tally = malloc(sizeof *tally);
    if (!tally) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    *tally = (Tally){.plan = plan, .error = error};
    if (plan->tiling.tier_count == 1) {
        add_region(tally, (Waypoint){.back = NO_DIRECTION, .onward = NO_DIRECTION});
    }
    const RouteQuery query = {plan->source->ends.start, quilt_piece(plan->pieces, index),
                              REGION_SHIFT};
    const bool routed =
        source_query_route(plan->source, query, (RouteVisitor){add_region, tally, NULL}, error);
    count_waiting(tally);
    if (!routed || tally->failed) {
        free(tally);
        return NULL;
    }
    return tally;
}

static bool add_piece(void *moves, uint64_t index, void *tally, Error *error) {
    (void)index;
    (void)error;
    *(uint64_t *)moves += ((const Tally *)tally)->moves;
    return true;
}

bool tiled_count_moves(const Recipe *recipe, Sweep sweep, uint64_t *moves, Error *error) {
    const Cell start = sweep.source->ends.start;
    const Cell goal = sweep.source->ends.goals[0];
    // A line of cells is one corridor, and can be a billion regions long.
    if (min_i64(recipe->width, recipe->height) == 1) {
        *moves = (uint64_t)(llabs(goal.x - start.x) + llabs(goal.y - start.y));
        return true;
    }
    const Tiling tiling = tiling_of(recipe);
    const Plan plan = {tiling, sweep.source,
                       quilt_of_squares(tiling_bounds(&tiling, 1), REGIONS_A_SIDE)};
    const Pipeline pipeline = {.count = quilt_count(plan.pieces),
                               .make = count_piece,
                               .take = add_piece,
                               .destroy = free,
                               .plan = &plan,
                               .taker = moves,
                               .threads = sweep.threads,
                               .progress = sweep.progress};
    *moves = 0;
    return pipeline_run(&pipeline, error);
}
