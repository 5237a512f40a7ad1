#include "solve/flood.h"

#include "base/memory.h"
#include "solve/solution.h"

#include <stdlib.h>

typedef struct {
    uint8_t *shades;
    uint64_t distance; // of the latest visit, unwrapped
    uint64_t furthest; // 0 until the first pass has found it
} Flood;

static bool shade(void *context, Step step) {
    Flood *flood = context;
    if (step.mark == MARK_VISITED) {
        flood->distance += (uint32_t)(step.value - (uint32_t)flood->distance);
        flood->shades[step.spot] =
            (uint8_t)(1 + (flood->furthest ? flood->distance * 254 / flood->furthest : 0));
    }
    return true;
}

// Searching twice, once to find the scale, saves keeping every distance.
uint8_t *flood_shades(const Maze *maze, Cell start, Progress progress, Error *error) {
    Flood flood = {.shades = memory_zeroed((uint64_t)maze->spot_count, 1)};
    const Ends no_goal = {.has_start = true, .start = start};
    const Problem problem = {maze, &no_goal, solver_default(), {shade, &flood}, progress};
    bool ok = flood.shades || FAIL_NO_MEMORY(error);
    for (int32_t pass = 0; ok && pass < 2; pass++) {
        flood.furthest = flood.distance;
        flood.distance = 0;
        Solution nothing;
        ok = solution_find(problem, &nothing, error);
    }
    if (!ok) {
        free(flood.shades);
    }
    return ok ? flood.shades : NULL;
}
