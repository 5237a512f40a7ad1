#include "maze/source_pass.h"

#include "base/memory.h"
#include "base/pipeline.h"
#include "maze/partition.h"

#include <stdlib.h>

enum { WINDOW_SIDE = 1024 }; // some allocators would map and unmap each larger window

static Partition windows_of(const Source *source) {
    return partition_of_squares(source->bounds, WINDOW_SIDE);
}

static void *read_window(const void *source, uint64_t index, Progress progress, Error *error) {
    (void)progress;
    Maze *window = malloc(sizeof *window);
    if (!(window ? source_read(source, partition_piece(windows_of(source), index), 0, window, error)
                 : FAIL_NO_MEMORY(error))) {
        free(window);
        return NULL;
    }
    return window;
}

static bool visit_window(void *context, uint64_t index, void *window, Error *error) {
    (void)index;
    (void)error;
    const WindowVisitor *visitor = context;
    visitor->visit(visitor->context, window);
    return true;
}

static void destroy_window(void *window) {
    maze_destroy(window);
    free(window);
}

bool source_pass_visit(SourcePass pass, WindowVisitor visitor, Error *error) {
    const Pipeline pipeline = {.count = partition_count(windows_of(pass.source)),
                               .make = read_window,
                               .take = visit_window,
                               .destroy = destroy_window,
                               .make_context = pass.source,
                               .take_context = &visitor,
                               .threads = pass.threads,
                               .progress = pass.progress};
    return pipeline_run(&pipeline, error);
}

static void copy_into(void *whole, const Maze *window) {
    maze_copy_window(window, whole);
}

bool source_pass_load(SourcePass pass, int32_t spare_bits, Maze *whole, Error *error) {
    const Source *source = pass.source;
    const int32_t bits = grid_owned_directions(source_grid(source)) + bits_count(source->planes);
    const double needed = maze_indices_needed(source->bounds) * (bits + spare_bits) / 8;
    const double installed = (double)memory_installed_bytes();
    if (needed > installed) {
        return FAIL(error,
                    "it is too large to search: holding it whole needs about %s of memory, and "
                    "only %s can be had",
                    text_bytes(needed).text, text_bytes(installed).text);
    }
    if (!maze_create(whole, source_grid(source), source->bounds, source->planes, error)) {
        return false;
    }
    if (!source_pass_visit(pass, (WindowVisitor){copy_into, whole}, error)) {
        maze_destroy(whole);
        return false;
    }
    return true;
}
