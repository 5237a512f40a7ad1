// The table of benchmarks.
#pragma once

#include "formats/format.h"
#include "generate/recipe.h"
#include "solve/solvers.h"

// One timing, and the cells that it dealt with.
typedef struct {
    double seconds;
    double cells;
    double baseline_seconds; // for frames: the time to draw the baseline scene
    double plain_seconds;    // for frames with things: the same frames without them
    double p99_seconds;      // for frames: the 99th percentile
    double quads;            // for frames
    const char *surface;     // for frames: what they were drawn on
    double speedup;          // for threads: the time on one over the time on two
    double serial_share;     // for threads: how much of the work stays with the calling thread
    double pipe_seconds;     // for a mouse: the time of a bare exchange of as many lines
    bool holds_cells;        // they are all in memory at once, so bytes a cell mean something
} Sample;

typedef struct Benchmark Benchmark;
typedef bool MeasureFunction(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                             Error *error);

struct Benchmark {
    const char *name;
    MeasureFunction *measure;
    int64_t side;
    Grid grid;
    const char *subject; // the generator, solver, format or theme, by name; may be NULL
    const char *id;      // a maze to use with each seed, in place of `side` and `grid`; may be NULL
};

NameTable benchmark_names(void);
const Benchmark *benchmark_at(size_t index);

// The median over seeds 1 to 5.
bool benchmark_run(const Benchmark *benchmark, Sample *median, Error *error);

MeasureFunction measure_frames, measure_high_frames, measure_overhead_frames, measure_map_frames;
MeasureFunction measure_ascent_frames, measure_drawing_frames, measure_first_frame;
MeasureFunction measure_frames_with_things, measure_numbered_frames, measure_race_frames;
MeasureFunction measure_tiled, measure_tiled_on_two, measure_window, measure_saving,
    measure_saving_on_two;
MeasureFunction measure_reading, measure_reading_loops, measure_photo, measure_small_photo;
MeasureFunction measure_mouse;

// The benchmark of a mouse starts this program again with this one argument, to be that mouse.
#define BE_MOUSE_ARGUMENT "--be-the-benchmarks-mouse"
void benchmark_be_mouse(void);

bool benchmark_write_picture(const Recipe *recipe, Style style, int32_t scale, const char *path,
                             Error *error);

// Times opening a picture and solving it. The sample counts its pixels as its cells.
bool benchmark_read_and_solve(const char *path, Sample *sample, Error *error);
