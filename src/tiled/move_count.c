#include "tiled/move_count.h"

#include "base/pipeline.h"
#include "maze/partition.h"
#include "tiled/region.h"

enum { REGIONS_A_SIDE = 32 }; // of one thread's piece

typedef struct {
    Tiling tiling;
    const Source *source;
    Partition pieces; // of tier 1
} CountJob;

// The moves in one piece. Its regions are collected in `waiting`, since a batch is faster to carve.
// None is needed twice, so they bypass the cache.
typedef struct {
    const CountJob *job;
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
    bool ok = !tally->failed && regions_carve(&tally->job->tiling, tally->waiting, count, true,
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
    const Tiling *tiling = &tally->job->tiling;
    const Ends *ends = &tally->job->source->ends;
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
    const CountJob *job = context;
    Tally *tally = malloc(sizeof *tally);
    if (!tally) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    *tally = (Tally){.job = job, .error = error};
    if (job->tiling.tier_count == 1) {
        add_region(tally, (Waypoint){.back = NO_DIRECTION, .onward = NO_DIRECTION});
    }
    const RouteQuery query = {job->source->ends.start, partition_piece(job->pieces, index),
                              REGION_SHIFT};
    const bool routed =
        source_query_route(job->source, query, (RouteVisitor){add_region, tally, NULL}, error);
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

bool tiled_count_moves(const Recipe *recipe, SourcePass pass, uint64_t *moves, Error *error) {
    const Cell start = pass.source->ends.start;
    const Cell goal = pass.source->ends.goals[0];
    // A line of cells is one corridor, and can be a billion regions long.
    if (min_i64(recipe->width, recipe->height) == 1) {
        *moves = (uint64_t)(llabs(goal.x - start.x) + llabs(goal.y - start.y));
        return true;
    }
    const Tiling tiling = tiling_of(recipe);
    const CountJob job = {tiling, pass.source,
                          partition_of_squares(tiling_bounds(&tiling, 1), REGIONS_A_SIDE)};
    const Pipeline pipeline = {.count = partition_count(job.pieces),
                               .make = count_piece,
                               .take = add_piece,
                               .destroy = free,
                               .make_context = &job,
                               .take_context = moves,
                               .threads = pass.threads,
                               .progress = pass.progress};
    *moves = 0;
    return pipeline_run(&pipeline, error);
}
