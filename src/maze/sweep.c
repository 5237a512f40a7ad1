#include "maze/sweep.h"

#include "base/memory.h"
#include "base/pipeline.h"
#include "maze/quilt.h"

#include <stdlib.h>

enum { WINDOW_SIDE = 2048 };

static Quilt windows_of(const Source *source) {
    return quilt_of_squares(source->bounds, WINDOW_SIDE);
}

static bool run(Sweep sweep, Pipeline pipeline, Error *error) {
    pipeline.count = quilt_count(windows_of(sweep.source));
    pipeline.plan = sweep.source;
    pipeline.threads = sweep.threads;
    pipeline.progress = sweep.progress;
    return pipeline_run(&pipeline, error);
}

static void *read_window(const void *source, uint64_t index, Error *error) {
    Maze *window = malloc(sizeof *window);
    if (!(window ? source_read(source, quilt_piece(windows_of(source), index), 0, window, error)
                 : FAIL_NO_MEMORY(error))) {
        free(window);
        return NULL;
    }
    return window;
}

static bool show_window(void *taker, uint64_t index, void *window, Error *error) {
    (void)index;
    (void)error;
    const WindowVisitor *visitor = taker;
    visitor->visit(visitor->context, window);
    return true;
}

static void destroy_window(void *window) {
    maze_destroy(window);
    free(window);
}

bool sweep_windows(Sweep sweep, WindowVisitor visitor, Error *error) {
    const Pipeline pipeline = {
        .make = read_window, .take = show_window, .destroy = destroy_window, .taker = &visitor};
    return run(sweep, pipeline, error);
}

static void copy_into(void *whole, const Maze *window) {
    maze_copy_window(window, whole);
}

bool sweep_load(Sweep sweep, int32_t spare_bits, Maze *whole, Error *error) {
    const Source *source = sweep.source;
    const int32_t bits = grid_owned_directions(source->grid) + bits_count(source->planes);
    const double needed = maze_spots_needed(source->bounds) * (bits + spare_bits) / 8;
    const double installed = (double)memory_installed_bytes();
    if (needed > installed) {
        return FAIL(error,
                    "it is too large to search: holding it whole needs about %s of memory, and "
                    "this machine has %s",
                    text_bytes(needed).text, text_bytes(installed).text);
    }
    if (!maze_create(whole, source->grid, source->bounds, source->planes, error)) {
        return false;
    }
    if (!sweep_windows(sweep, (WindowVisitor){copy_into, whole}, error)) {
        maze_destroy(whole);
        return false;
    }
    return true;
}

static void count_waypoint(void *count, Waypoint waypoint) {
    (void)waypoint;
    ++*(uint64_t *)count;
}

static void *count_in_window(const void *source, uint64_t index, Error *error) {
    uint64_t *count = calloc(1, sizeof *count);
    if (!(count ? source_visit_route(source, quilt_piece(windows_of(source), index),
                                     (RouteVisitor){count_waypoint, count}, error)
                : FAIL_NO_MEMORY(error))) {
        free(count);
        return NULL;
    }
    return count;
}

static bool add_count(void *total, uint64_t index, void *count, Error *error) {
    (void)index;
    (void)error;
    *(uint64_t *)total += *(const uint64_t *)count;
    return true;
}

bool sweep_count_route(Sweep sweep, uint64_t *cell_count, Error *error) {
    const Source *source = sweep.source;
    const Cell start = source->ends.start;
    const Cell goal = source->ends.goals[0];
    // A tiled line of cells is one corridor, and can be a billion regions long.
    if (source->tier_shift > 0 && min_i64(source->bounds.width, source->bounds.height) == 1) {
        *cell_count = (uint64_t)(llabs(goal.x - start.x) + llabs(goal.y - start.y)) + 1;
        return true;
    }
    *cell_count = 0;
    const Pipeline pipeline = {
        .make = count_in_window, .take = add_count, .destroy = free, .taker = cell_count};
    return run(sweep, pipeline, error);
}
