#include "solve/flood.h"

#include "base/memory.h"
#include "solve/solution.h"

#include <stdlib.h>

typedef struct {
    uint8_t *shades;   // may be NULL
    uint64_t furthest; // for the shades
    uint64_t distance; // of the latest visit, in all 64 bits; a step has only 32
} Flood;

static bool follow_step(void *context, Step step) {
    Flood *flood = context;
    if (step.mark != MARK_VISITED) {
        return true;
    }
    flood->distance += (uint32_t)(step.value - (uint32_t)flood->distance);
    if (flood->shades) {
        flood->shades[step.index] =
            (uint8_t)(1 + (flood->furthest ? flood->distance * 254 / flood->furthest : 0));
    }
    return true;
}

static bool visit_all(Flood *flood, const Source *source, DistanceUnit unit, Progress progress,
                      Error *error) {
    const Ends no_goal = {.has_start = true, .start = source->ends.start};
    const Solver *solver = unit == DISTANCE_IN_MOVES ? &bfs_solver : solver_default();
    Solution nothing;
    return solution_find(
        (Problem){source_cells(source), &no_goal, solver, {follow_step, flood}, progress}, &nothing,
        error);
}

bool flood_furthest(const Source *source, DistanceUnit unit, Progress progress, uint64_t *furthest,
                    Error *error) {
    Flood flood = {0};
    const bool ok = visit_all(&flood, source, unit, progress, error);
    *furthest = flood.distance;
    return ok;
}

// Searching twice, once to find the scale, saves keeping every distance.
uint8_t *flood_shades(const Source *source, Progress progress, Error *error) {
    Flood flood = {.shades = memory_zeroed((uint64_t)source_cells(source)->index_count, 1)};
    const bool ok = (flood.shades || FAIL_NO_MEMORY(error)) &&
                    flood_furthest(source, DISTANCE_IN_COST, progress, &flood.furthest, error) &&
                    visit_all(&flood, source, DISTANCE_IN_COST, progress, error);
    if (!ok) {
        free(flood.shades);
    }
    return ok ? flood.shades : NULL;
}
