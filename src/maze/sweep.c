#include "maze/sweep.h"

#include "base/memory.h"
#include "base/pipeline.h"
#include "maze/quilt.h"

#include <stdlib.h>

enum { WINDOW_SIDE = 1024 }; // some heaps would hand each larger one back to the system

static Quilt windows_of(const Source *source) {
    return quilt_of_squares(source->bounds, WINDOW_SIDE);
}

static void *read_window(const void *source, uint64_t index, Progress progress, Error *error) {
    (void)progress;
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
    const Pipeline pipeline = {.count = quilt_count(windows_of(sweep.source)),
                               .make = read_window,
                               .take = show_window,
                               .destroy = destroy_window,
                               .plan = sweep.source,
                               .taker = &visitor,
                               .threads = sweep.threads,
                               .progress = sweep.progress};
    return pipeline_run(&pipeline, error);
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
                    "only %s can be had",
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
