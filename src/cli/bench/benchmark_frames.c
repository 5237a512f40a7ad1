// The benchmarks that draw: frames at 1280x720, in a window if there is a display.
#include "app/viewer.h"
#include "app/window.h"
#include "base/clock.h"
#include "cli/bench/benchmarks.h"
#include "render/context.h"
#include "render/offscreen.h"

#include <stdlib.h>

enum { FRAMES_A_SEED = 240 };

typedef struct {
    Viewer *viewer;
    Screen screen;
    Window *window; // NULL when drawing offscreen
    Offscreen offscreen;
} Stage;

// Returns the seconds since `began`, once the frame is on show.
static double stage_present(const Stage *stage, double began) {
    if (stage->window) {
        window_poll(stage->window);
        window_present(stage->window);
    }
    context_finish();
    return clock_seconds() - began;
}

static bool stage_frame(const Stage *stage, Error *error) {
    const double began = clock_seconds();
    if (!viewer_advance_unattended(stage->viewer, error) || !viewer_draw(stage->viewer, error)) {
        return false;
    }
    viewer_log_frame(stage->viewer, stage_present(stage, began));
    return true;
}

// On foot it is a tour, and from above a search.
static ViewerOptions options_for(const Benchmark *benchmark, Quality quality, CameraMode camera) {
    ViewerOptions options = viewer_options_default();
    options.loop.view.camera = camera;
    options.loop.game.tour = camera == CAMERA_WALK;
    options.loop.game.solver = camera == CAMERA_WALK ? NULL : solver_default();
    options.loop.game.lockstep = true;
    options.has_quality = true;
    options.quality = quality;
    options.theme = benchmark->subject;
    return options;
}

// Gets as far as the first frame. Destroy the stage whether or not this succeeds.
static bool stage_create(Stage *stage, const Recipe *recipe, ViewerOptions options, Error *error) {
    *stage = (Stage){.screen = screen_for_picture(options.width, options.height)};
    OpenMaze maze;
    stage->viewer = open_recipe(&maze, recipe, NO_PROGRESS, error)
                        ? viewer_create(&maze, options, error)
                        : NULL;
    if (!stage->viewer) {
        return false;
    }
    stage->window = window_open(options.width, options.height, false, error);
    return (stage->window ||
            offscreen_create(&stage->offscreen, options.width, options.height, error)) &&
           viewer_attach(stage->viewer, error) && stage_frame(stage, error);
}

static void stage_destroy(Stage *stage) {
    viewer_destroy(stage->viewer);
    window_close(stage->window);
    offscreen_destroy(&stage->offscreen);
}

static Sample stage_sample(const Stage *stage, const Benchmark *benchmark, double seconds) {
    return (Sample){.seconds = seconds,
                    .cells = (double)benchmark->side * (double)benchmark->side,
                    .surface = stage->window ? "window" : "offscreen"};
}

// From nothing: carving, routing, the context, the textures and the shaders.
bool measure_first_frame(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                         Error *error) {
    Stage stage;
    const double began = clock_seconds();
    const bool ok =
        stage_create(&stage, recipe, options_for(benchmark, QUALITY_LOW, CAMERA_WALK), error);
    *sample = stage_sample(&stage, benchmark, clock_seconds() - began);
    stage_destroy(&stage);
    return ok;
}

// Frames take turns with the baseline, so that whatever disturbs one disturbs the other.
static bool time_frames(const Stage *stage, FrameLog *floor_seconds, Error *error) {
    bool ok = true;
    for (int32_t frame = 0; ok && frame < FRAMES_A_SEED; frame++) {
        const double began = clock_seconds();
        renderer_draw_baseline(stage->viewer->renderer, stage->screen);
        frame_log_add(floor_seconds, stage_present(stage, began));
        ok = stage_frame(stage, error);
    }
    return ok;
}

static bool measure(const Benchmark *benchmark, const Recipe *recipe, Quality quality,
                    CameraMode camera, Sample *sample, Error *error) {
    Stage stage;
    FrameLog *floor_seconds = calloc(1, sizeof *floor_seconds);
    const bool ok =
        stage_create(&stage, recipe, options_for(benchmark, quality, camera), error) &&
        (floor_seconds ? time_frames(&stage, floor_seconds, error) : FAIL_NO_MEMORY(error));
    if (ok) {
        *sample = stage_sample(&stage, benchmark,
                               frame_log_percentile(&stage.viewer->frame_seconds, 0.5));
        sample->slow_seconds = frame_log_percentile(&stage.viewer->frame_seconds, 0.99);
        sample->floor_seconds = frame_log_percentile(floor_seconds, 0.5);
        sample->quads = frame_log_percentile(&stage.viewer->frame_quads, 0.5);
    }
    free(floor_seconds);
    stage_destroy(&stage);
    return ok;
}

bool measure_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                    Error *error) {
    return measure(benchmark, recipe, QUALITY_LOW, CAMERA_WALK, sample, error);
}

bool measure_high_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                         Error *error) {
    return measure(benchmark, recipe, QUALITY_HIGH, CAMERA_WALK, sample, error);
}

bool measure_overhead_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                             Error *error) {
    return measure(benchmark, recipe, QUALITY_LOW, CAMERA_OVERHEAD, sample, error);
}

bool measure_map_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                        Error *error) {
    return measure(benchmark, recipe, QUALITY_LOW, CAMERA_MAP, sample, error);
}
