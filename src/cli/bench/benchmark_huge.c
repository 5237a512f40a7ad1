// The benchmarks of tiled mazes, and of the files that are streamed from them.
#include "base/clock.h"
#include "base/thread.h"
#include "cli/bench/benchmarks.h"
#include "cli/bench/scratch_path.h"
#include "cli/interrupt.h"
#include "formats/format.h"
#include "formats/pixels/marked_window.h"
#include "maze/source_pass.h"
#include "open/open.h"

enum { WINDOW_SIDE = 256 };

static bool open_tiled(OpenMaze *maze, const Recipe *recipe, Error *error) {
    Recipe tiled = *recipe;
    tiled.layout = LAYOUT_TILED;
    return open_recipe(maze, &tiled, NO_PROGRESS, error);
}

static void ignore_window(void *context, const Maze *window) {
    (void)context;
    (void)window;
}

static bool sweep_tiled(const Recipe *recipe, int32_t threads, Sample *sample, Error *error) {
    OpenMaze maze;
    const double began = clock_seconds();
    const bool ok = open_tiled(&maze, recipe, error) &&
                    source_pass_visit((SourcePass){maze.source, threads, NO_PROGRESS},
                                      (WindowVisitor){ignore_window, NULL}, error);
    *sample = (Sample){.seconds = clock_seconds() - began,
                       .cells = rect_cell_count(recipe_bounds(recipe))};
    open_maze_close(&maze);
    return ok;
}

bool measure_tiled(const Benchmark *benchmark, const Recipe *recipe, Sample *sample, Error *error) {
    (void)benchmark;
    return sweep_tiled(recipe, 1, sample, error);
}

bool measure_tiled_on_two(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                          Error *error) {
    (void)benchmark;
    return sweep_tiled(recipe, 2, sample, error);
}

// Times opening a tiled maze and getting the walls and route of one window. The window is at the
// goal, so the route is sure to cross it.
bool measure_window(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                    Error *error) {
    const Rect window = {benchmark->side - WINDOW_SIDE, benchmark->side - WINDOW_SIDE, WINDOW_SIDE,
                         WINDOW_SIDE};
    OpenMaze maze;
    MarkedWindow marked = {0};
    const double began = clock_seconds();
    bool ok =
        open_tiled(&maze, recipe, error) && source_find_routes(maze.source, NO_PROGRESS, error);
    const Export export = {.source = maze.source, .with_route = true};
    ok = ok && marked_window_load(&marked, &export, ENDS_OPENED, window, error);
    *sample = (Sample){.seconds = clock_seconds() - began, .cells = rect_cell_count(window)};
    marked_window_destroy(&marked);
    open_maze_close(&maze);
    return ok;
}

// Times all that `generate -o` does, in the default layout for the size. Pictures include the
// route.
static bool save(const Benchmark *benchmark, const Recipe *recipe, int32_t threads, Sample *sample,
                 Error *error) {
    const ScratchPath scratch = benchmark_scratch_path(benchmark->subject);
    const char *path = scratch.text;
    const Format *format = format_for_output(NULL, path, error);
    Recipe usual = *recipe;
    usual.layout = LAYOUT_BY_SIZE;
    OpenMaze maze = {0};
    const double began = clock_seconds();
    bool ok = format && open_recipe(&maze, &usual, NO_PROGRESS, error);
    const Export export = {.source = maze.source,
                           .with_route = ok && format->traits & HAS_PIXELS,
                           .progress = interrupt_progress(),
                           .threads = threads,
                           .style = STYLE_DEFAULT};
    ok = ok && (!export.with_route || source_find_routes(maze.source, NO_PROGRESS, error));
    interrupt_defer(path);
    ok = ok && format_write(format, &export, path, error);
    *sample = (Sample){.seconds = clock_seconds() - began,
                       .cells = rect_cell_count(recipe_bounds(recipe))};
    remove(path);
    interrupt_resume(path);
    open_maze_close(&maze);
    return ok;
}

bool measure_saving(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                    Error *error) {
    return save(benchmark, recipe, thread_core_count(), sample, error);
}

// Saves with one thread and then with two. The calling thread does all the work the first time, and
// only the serial part the second, so the ratio of its CPU times is the serial share.
bool measure_saving_on_two(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                           Error *error) {
    Sample alone;
    const double began = clock_thread_seconds();
    if (!save(benchmark, recipe, 1, &alone, error)) {
        return false;
    }
    const double between = clock_thread_seconds();
    const bool ok = save(benchmark, recipe, 2, sample, error);
    sample->speedup = alone.seconds / sample->seconds;
    sample->serial_share = (clock_thread_seconds() - between) / (between - began);
    return ok;
}
