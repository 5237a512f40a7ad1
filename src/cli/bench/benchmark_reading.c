// Times reading a PNG of one pixel a block and solving it. The picture is made first, and counts
// toward neither the time nor the memory.
#include "base/clock.h"
#include "base/memory.h"
#include "cli/bench/benchmarks.h"
#include "cli/bench/scratch_path.h"
#include "formats/format.h"
#include "open/open.h"
#include "solve/solution.h"

bool benchmark_write_picture(const Recipe *recipe, Style style, int32_t scale, const char *path,
                             Error *error) {
    const Format *format = format_for_output("png", path, error);
    OpenMaze maze;
    if (!format || !open_recipe(&maze, recipe, NO_PROGRESS, error)) {
        return false;
    }
    const Export export = {.source = maze.source, .style = style, .scale = scale};
    const bool ok = format_write(format, &export, path, error);
    open_maze_close(&maze);
    return ok;
}

bool benchmark_read_and_solve(const char *path, Sample *sample, Error *error) {
    memory_reset_peak();
    const double began = clock_seconds();
    OpenMaze maze;
    if (!open_argument(&maze, path, (MovedEnds){0}, NO_PROGRESS, error)) {
        return false;
    }
    const Source *source = maze.source;
    const Problem problem = {source_cells(source), &source->ends, solver_default(), NO_OBSERVER,
                             NO_PROGRESS};
    Solution solution;
    const bool ok =
        solution_find(problem, &solution, error) &&
        (solution.verdict == VERDICT_SOLVED || FAIL(error, "it read back with no route"));
    *sample = (Sample){.seconds = clock_seconds() - began,
                       .cells = (double)(source->picture.width * source->picture.height)};
    solution_destroy(&solution);
    open_maze_close(&maze);
    return ok;
}

bool measure_reading(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                     Error *error) {
    (void)benchmark;
    const ScratchPath scratch = benchmark_scratch_path("png");
    const char *path = scratch.text;
    if (!benchmark_write_picture(recipe, STYLE_BLOCKS, 1, path, error)) {
        return false;
    }
    const bool ok = benchmark_read_and_solve(path, sample, error);
    remove(path);
    return ok;
}

// With loops, the search spreads over nearly every block.
bool measure_reading_loops(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                           Error *error) {
    Recipe braided = *recipe;
    braided.braid = 500;
    return measure_reading(benchmark, &braided, sample, error);
}
