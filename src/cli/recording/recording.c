#include "cli/recording/recording.h"

#include "base/clock.h"
#include "cli/recording/gif.h"
#include "cli/terminal.h"
#include "game/playback/playback.h"
#include "render/context.h"
#include "sim/tour.h"

#include <stdlib.h>

#define HOLD_SECONDS 2.0
#define SECONDS_BEFORE_SPEEDING_UP 15.0 // how long an animation plays at its usual pace
#define DOUBLING_SECONDS 2.0
#define ADVICE "raise --speed, or give --frames to record the beginning"

enum {
    FRAMES_A_PICTURE = 3, // 5/100 s, which a GIF can say exactly
    LONGEST_MINUTES = 5,
    MOST_FRAMES = LONGEST_MINUTES * 60 * 60,
    MOST_TOUR_MOVES = 1 << 20, // more than the fastest tour makes in that time
};

typedef struct {
    Viewer *viewer;
    Gif *gif;
    uint64_t frames;     // played so far
    uint64_t limit;      // 0 to go on to the end
    uint64_t tour_moves; // 0 with no tour
} Recording;

static double seconds_of(uint64_t frames) {
    return (double)frames * FIXED_FRAME_SECONDS;
}

static bool measure_tour(Recording *recording, Error *error) {
    const Game *game = &recording->viewer->loop.game;
    const Source *source = game_source(game);
    if (!game->run.touring || recording->limit > 0) {
        return true;
    }
    if (!game_maze_poll_routes(game->maze, true, error)) {
        return false;
    }
    const double moves_a_second =
        game->options.speed * (double)(TOUR_SPEED / source->plan->shape.tessellation->spacing);
    const uint64_t most = (uint64_t)fmin(moves_a_second * seconds_of(MOST_FRAMES), MOST_TOUR_MOVES);
    const Things *things = game->maze->things;
    RouteLength length;
    if (!(things ? things_measure_best(things, run_cell(&game->run), most + 1, &length, error)
                 : route_length_of_best(source, run_cell(&game->run), most + 1, &length, error))) {
        return false;
    }
    recording->tour_moves = length.moves;
    return recording->tour_moves <= most ||
           FAIL(error, "a GIF of this tour would last over %d minutes: " ADVICE, LONGEST_MINUTES);
}

static bool has_ended(const Recording *recording) {
    const Game *game = &recording->viewer->loop.game;
    const bool animating = game->animation.info &&
                           (!animation_has_ended(&game->animation) || game->animation.next_solver);
    const bool touring = recording->tour_moves > 0 && !game->run.record.finished;
    return !animating && !touring && !playback_is_running(game->playback) &&
           !view_is_moving(&recording->viewer->loop.view, game);
}

// Without --frames this is only an estimate, since a search may end at any moment.
static double share_done(const Recording *recording) {
    const Game *game = &recording->viewer->loop.game;
    const Animation *animation = &game->animation;
    if (recording->limit > 0) {
        return (double)recording->frames / (double)recording->limit;
    }
    if (animation->info && !animation->finished) {
        return (double)step_history_visited(&animation->history) /
               rect_cell_count(animation->maze->area);
    }
    return fmin((double)(game->run.walker.walked.moves + 1) / (double)(recording->tour_moves + 1),
                1);
}

// Advances one frame. A frame that will not be kept is not drawn, unless --frames asks for them
// all.
static bool play_frame(Recording *recording, bool kept, Error *error) {
    Viewer *viewer = recording->viewer;
    if (recording->limit == 0 && seconds_of(recording->frames) > SECONDS_BEFORE_SPEEDING_UP) {
        dispatch_to_game(
            &viewer->loop,
            (GameCommand){GAME_HURRY, .number = exp2(FIXED_FRAME_SECONDS / DOUBLING_SECONDS)});
    }
    if (!kept && recording->limit == 0) {
        return viewer_advance_unattended(viewer, error);
    }
    const double began = clock_seconds();
    if (!viewer_advance_unattended(viewer, error) || !viewer_draw(viewer, error)) {
        return false;
    }
    context_finish();
    viewer_log_frame(viewer, clock_seconds() - began);
    return true;
}

static bool keep_picture(const Recording *recording, Error *error) {
    const ViewerOptions *view = &recording->viewer->options;
    uint8_t *pixels = context_read_pixels(view->width, view->height, error);
    const bool ok = pixels && gif_add(recording->gif, pixels, seconds_of(recording->frames), error);
    free(pixels);
    return ok;
}

static bool record(Recording *recording, Error *error) {
    const Progress progress = terminal_progress("recording");
    bool ok = true;
    for (bool over = false; ok && !over && !gif_has_failed(recording->gif); recording->frames++) {
        const bool kept = recording->frames % FRAMES_A_PICTURE == 0;
        ok = play_frame(recording, kept, error) && (!kept || keep_picture(recording, error)) &&
             (progress.report(progress.context, share_done(recording)) || FAIL_STOPPED(error));
        over = recording->limit > 0
                   ? recording->frames + 1 == recording->limit
                   : kept && (has_ended(recording) || recording->frames >= MOST_FRAMES);
    }
    terminal_progress_end();
    return ok;
}

bool recording_make(Viewer *viewer, const char *path, Error *error) {
    Recording recording = {viewer, .limit = viewer->options.frames};
    if (!measure_tour(&recording, error) ||
        !(recording.gif = gif_open(path, viewer->options.width, viewer->options.height, error))) {
        return false;
    }
    const bool recorded = record(&recording, error);
    const double seconds = seconds_of(recording.frames) + (recording.limit > 0 ? 0 : HOLD_SECONDS);
    if (!gif_close(recording.gif, seconds, recorded, error)) {
        return false;
    }
    if (recording.limit == 0 && recording.frames == 1) {
        terminal_say("%s: note: this is a still; --carve, --solver, --tour or --ascend would move",
                     path);
    } else if (recording.limit == 0 && !has_ended(&recording)) {
        terminal_say("%s: note: cut off after %d minutes; raise --speed to see the end", path,
                     LONGEST_MINUTES);
    }
    return true;
}
