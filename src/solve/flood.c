#include "solve/flood.h"

#include "base/memory.h"
#include "solve/solution.h"

#include <stdlib.h>

typedef struct {
    uint8_t *shades;
    uint64_t distance; // of the latest visit, in all 64 bits; a step has only 32
    uint64_t furthest; // 0 until the first pass has found it
} Shading;

static bool shade(void *context, Step step) {
    Shading *shading = context;
    if (step.mark == MARK_VISITED) {
        shading->distance += (uint32_t)(step.value - (uint32_t)shading->distance);
        shading->shades[step.index] =
            (uint8_t)(1 + (shading->furthest ? shading->distance * 254 / shading->furthest : 0));
    }
    return true;
}

// Searching twice, once to find the scale, saves keeping every distance.
uint8_t *flood_shades(const Source *source, Progress progress, Error *error) {
    const Maze *maze = source_cells(source);
    Shading shading = {.shades = memory_zeroed((uint64_t)maze->index_count, 1)};
    const Ends no_goal = {.has_start = true, .start = source->ends.start};
    const Problem problem = {maze, &no_goal, solver_default(), {shade, &shading}, progress};
    bool ok = shading.shades || FAIL_NO_MEMORY(error);
    for (int32_t pass = 0; ok && pass < 2; pass++) {
        shading.furthest = shading.distance;
        shading.distance = 0;
        Solution nothing;
        ok = solution_find(problem, &nothing, error);
    }
    if (!ok) {
        free(shading.shades);
    }
    return ok ? shading.shades : NULL;
}
