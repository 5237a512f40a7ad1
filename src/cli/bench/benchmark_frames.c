// The benchmarks that draw: frames at 1280x720, in a window if there is a display.
#include "app/viewer.h"
#include "app/window.h"
#include "base/clock.h"
#include "cli/bench/benchmarks.h"
#include "render/context.h"
#include "render/offscreen.h"

#include <stdlib.h>

// The ascent is drawn at every fifth frame, so that these cover all of it.
enum { FRAMES_A_SEED = 240, ASCENT_FRAMES_SKIPPED = 4 };

#define SECONDS_WALKED_A_FRAME 0.15

typedef struct {
    Viewer *viewer;
    Screen screen;
    Window *window; // NULL when drawing offscreen
    Offscreen offscreen;
} FrameBench;

// Returns the seconds since `began`, once the frame is on show.
static double bench_present(const FrameBench *bench, double began) {
    if (bench->window) {
        window_poll(bench->window);
        window_present(bench->window);
    }
    context_finish();
    return clock_seconds() - began;
}

// Builds or removes one wall, each time in another cell near the start.
static void draw_on_maze(GameLoop *loop, uint64_t frame) {
    const Source *source = game_source(&loop->game);
    const Cell cell = {1 + (int64_t)(frame % 16), 1 + (int64_t)(frame / 16 % 16)};
    const Room room = plan_room(source->plan, cell, cell);
    const Position at = {cell, point_scale(edge_point(room_edge(&room, 0), 0.5f), 0.8f)};
    dispatch_to_game(loop, (GameCommand){GAME_DRAW, .pen = {PEN_TAP, at}});
}

static bool bench_frame(const FrameBench *bench, Error *error) {
    for (int32_t i = 0; bench->viewer->options.loop.view.ascend && i < ASCENT_FRAMES_SKIPPED; i++) {
        if (!viewer_advance_unattended(bench->viewer, error)) {
            return false;
        }
    }
    const double began = clock_seconds();
    if (bench->viewer->loop.game.editor.is_open) {
        draw_on_maze(&bench->viewer->loop, bench->viewer->frame_seconds.count);
    }
    if (!viewer_advance_unattended(bench->viewer, error) || !viewer_draw(bench->viewer, error)) {
        return false;
    }
    viewer_log_frame(bench->viewer, bench_present(bench, began));
    return true;
}

// The walk camera is timed during a tour, the fly camera during the ascent, and the others during
// a search.
static ViewerOptions options_for(const Benchmark *benchmark, Quality quality, CameraMode camera) {
    ViewerOptions options = viewer_options_default();
    options.loop.view.camera = camera;
    options.loop.game.tour = camera == CAMERA_WALK;
    options.loop.game.solver =
        camera == CAMERA_WALK || camera == CAMERA_FLY ? NULL : solver_default();
    options.loop.game.solution = options.loop.view.ascend = camera == CAMERA_FLY;
    options.loop.game.lockstep = true;
    options.has_quality = true;
    options.quality = quality;
    options.theme = benchmark->subject;
    return options;
}

// Opens the maze and draws the first frame. Destroy `bench` whether or not this succeeds.
static bool bench_create(FrameBench *bench, const Recipe *recipe, ViewerOptions options,
                         Error *error) {
    *bench = (FrameBench){.screen = screen_for_picture(options.width, options.height)};
    OpenMaze maze;
    bench->viewer = open_recipe(&maze, recipe, NO_PROGRESS, error)
                        ? viewer_create(&maze, options, error)
                        : NULL;
    if (!bench->viewer) {
        return false;
    }
    bench->window = window_open(options.width, options.height, false, error);
    return (bench->window ||
            offscreen_create(&bench->offscreen, options.width, options.height, error)) &&
           viewer_attach(bench->viewer, error) && bench_frame(bench, error);
}

static void bench_destroy(FrameBench *bench) {
    viewer_destroy(bench->viewer);
    window_close(bench->window);
    offscreen_destroy(&bench->offscreen);
}

static Sample bench_sample(const FrameBench *bench, double seconds) {
    const Source *source = game_source(&bench->viewer->loop.game);
    return (Sample){.seconds = seconds,
                    .cells = plan_is_lattice(source->plan) ? rect_cell_count(source->bounds)
                                                           : (double)source->plan->cell_count,
                    .surface = bench->window ? "window" : "offscreen"};
}

// Times everything up to the first frame: carving, routing, the context, textures and shaders.
bool measure_first_frame(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                         Error *error) {
    FrameBench bench;
    const double began = clock_seconds();
    const bool ok =
        bench_create(&bench, recipe, options_for(benchmark, QUALITY_LOW, CAMERA_WALK), error);
    if (ok) {
        *sample = bench_sample(&bench, clock_seconds() - began);
    }
    bench_destroy(&bench);
    return ok;
}

// Frames alternate with the baseline scene, so that other load on the machine slows both alike.
static bool time_frames(const FrameBench *bench, FrameLog *baseline_seconds, Error *error) {
    bool ok = true;
    for (int32_t frame = 0; ok && frame < FRAMES_A_SEED; frame++) {
        const double began = clock_seconds();
        renderer_draw_baseline(bench->viewer->renderer, bench->screen);
        frame_log_add(baseline_seconds, bench_present(bench, began));
        ok = bench_frame(bench, error);
    }
    return ok;
}

// Lets the search finish, and then opens the editor. As in a game, frames wait for no worker.
static bool begin_drawing(Viewer *viewer, Error *error) {
    GameLoop *loop = &viewer->loop;
    bool ok = true;
    dispatch_to_game(loop, (GameCommand){GAME_CHANGE_SPEED, .number = 1e9});
    while (ok && loop->game.animation.info && !loop->game.animation.finished) {
        ok = viewer_advance_unattended(viewer, error);
    }
    loop->game.options.lockstep = loop->game.animation.wait_for_steps = false;
    loop->view.map_focus.zoom = (int32_t)max_i64(map_closest_zoom(game_source(&loop->game)) - 3, 0);
    return ok && game_execute(&loop->game, (GameCommand){.kind = GAME_OPEN_EDITOR}, error);
}

static bool measure_with(const Benchmark *benchmark, const Recipe *recipe, ViewerOptions options,
                         Sample *sample, Error *error) {
    FrameBench bench;
    FrameLog *baseline_seconds = calloc(1, sizeof *baseline_seconds);
    const bool ok =
        bench_create(&bench, recipe, options, error) &&
        (benchmark->measure != measure_drawing_frames || begin_drawing(bench.viewer, error)) &&
        (baseline_seconds ? time_frames(&bench, baseline_seconds, error) : FAIL_NO_MEMORY(error));
    if (ok) {
        *sample = bench_sample(&bench, frame_log_percentile(&bench.viewer->frame_seconds, 0.5));
        sample->p99_seconds = frame_log_percentile(&bench.viewer->frame_seconds, 0.99);
        sample->baseline_seconds = frame_log_percentile(baseline_seconds, 0.5);
        sample->quads = frame_log_percentile(&bench.viewer->frame_quads, 0.5);
    }
    free(baseline_seconds);
    bench_destroy(&bench);
    return ok;
}

static bool measure(const Benchmark *benchmark, const Recipe *recipe, Quality quality,
                    CameraMode camera, Sample *sample, Error *error) {
    return measure_with(benchmark, recipe, options_for(benchmark, quality, camera), sample, error);
}

// Walks the route by the controls, since the pursuer would ignore a tour.
static bool walk_a_frame(const FrameBench *bench, Error *error) {
    GameLoop *loop = &bench->viewer->loop;
    Walker *walker = &loop->game.run.walker;
    const Position at = walker->pose.position;
    Direction move = 0;
    if (source_next_moves(game_routes(&loop->game), at.cell, &move, 1) == 1) {
        const Room room = plan_room(walker->source->plan, at.cell, at.cell);
        const Edge door = room_edge(&room, move);
        const Point aim = point_along(edge_point(door, 0.5f), edge_outward(door), 0.05f);
        const float facing = direction_facing(point_sub(aim, at.offset));
        walker_look(walker, facing_difference(walker->pose.facing, facing), 0);
    }
    return game_loop_advance(loop, &(Devices){.walk_stick = {0, -1}}, bench->screen,
                             SECONDS_WALKED_A_FRAME, error);
}

// Each frame is drawn twice, in either order by turns: as it is, and with its things hidden. All of
// the simulation counts against the things.
static bool time_things(const FrameBench *bench, double seconds[2], Error *error) {
    Encounters *encounters = &bench->viewer->loop.game.run.encounters;
    const Things *things = encounters->things;
    bool ok = true;
    for (int32_t frame = 0; ok && frame < FRAMES_A_SEED; frame++) {
        double began = clock_seconds();
        ok = walk_a_frame(bench, error);
        seconds[true] += clock_seconds() - began;
        for (int32_t pass = 0; ok && pass < 2; pass++) {
            const bool shown = (frame + pass) % 2;
            encounters->things = shown ? things : NULL;
            began = clock_seconds();
            ok = viewer_draw(bench->viewer, error);
            seconds[shown] += bench_present(bench, began);
        }
        encounters->things = things;
    }
    return ok;
}

// The mean, since the median frame might have no gate in view.
bool measure_frames_with_things(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                                Error *error) {
    FrameBench bench;
    ViewerOptions options = options_for(benchmark, QUALITY_LOW, CAMERA_WALK);
    options.loop.game.tour = false;
    options.loop.game.rules = (Rules){.gates = MOST_GATES, .pursuer = true};
    double seconds[2] = {0, 0};
    const bool ok =
        bench_create(&bench, recipe, options, error) && time_things(&bench, seconds, error);
    if (ok) {
        *sample = bench_sample(&bench, seconds[true] / FRAMES_A_SEED);
        sample->plain_seconds = seconds[false] / FRAMES_A_SEED;
    }
    bench_destroy(&bench);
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

bool measure_ascent_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                           Error *error) {
    return measure(benchmark, recipe, QUALITY_LOW, CAMERA_FLY, sample, error);
}

// So fast that most cells soon have their numbers.
bool measure_numbered_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                             Error *error) {
    ViewerOptions options = options_for(benchmark, QUALITY_LOW, CAMERA_MAP);
    options.loop.game.numbers = true;
    options.loop.game.speed = 100;
    return measure_with(benchmark, recipe, options, sample, error);
}

bool measure_race_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                         Error *error) {
    ViewerOptions options = options_for(benchmark, QUALITY_LOW, CAMERA_MAP);
    options.loop.game.rivals = (Rivals){{solver_at(0), solver_at(2), solver_at(3)}};
    return measure_with(benchmark, recipe, options, sample, error);
}

bool measure_map_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                        Error *error) {
    return measure(benchmark, recipe, QUALITY_LOW, CAMERA_MAP, sample, error);
}

// Every frame changes a wall, with Dijkstra's result on show.
bool measure_drawing_frames(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                            Error *error) {
    return measure(benchmark, recipe, QUALITY_LOW, CAMERA_MAP, sample, error);
}
