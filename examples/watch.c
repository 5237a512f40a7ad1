// Watches a small maze being carved step by step, then gives up on a large one part of the way.
#include <mazewalk.h>

#include <inttypes.h>
#include <stdio.h>

static bool show_step(void *context, const MazewalkStep *step) {
    (void)context;
    if (step->wall == MAZEWALK_WALL_OPENED) {
        const MazewalkCell beyond =
            mazewalk_neighbour(MAZEWALK_GRID_SQUARE, step->cell, step->side);
        printf("%" PRId64 ",%" PRId64 " joins %" PRId64 ",%" PRId64 "\n", step->cell.x,
               step->cell.y, beyond.x, beyond.y);
    }
    return true;
}

static bool show_progress(void *context, double share_done) {
    (void)context;
    printf("%.0f%%\n", 100 * share_done);
    return share_done < 0.25;
}

static void carve(int64_t side, MazewalkWatcher watcher) {
    MazewalkError error;
    const MazewalkRecipe recipe = {.width = side, .algorithm = "prim", .watcher = &watcher};
    MazewalkMaze *maze = mazewalk_generate(&recipe, &error);
    puts(maze ? "done" : error.code == MAZEWALK_ERROR_CANCELLED ? "cancelled" : error.message);
    mazewalk_close(maze);
}

int main(void) {
    carve(3, (MazewalkWatcher){.on_step = show_step});
    carve(1000, (MazewalkWatcher){.on_progress = show_progress});
    return 0;
}
