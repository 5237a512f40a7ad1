#include "app/play.h"

#include "app/keys.h"
#include "app/window.h"
#include "base/clock.h"
#include "base/path.h"
#include "render/context.h"

#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t asked_to_end;

// Ending by the usual road means that the report is still written. A second signal is not caught.
static void on_signal(int number) {
    asked_to_end = 1;
    signal(number, SIG_DFL);
}

typedef struct {
    Window *window;
    Viewer *viewer;
    KeyNames keys;
    bool timed; // wait for the GPU, so that frame times are true
    double last_frame_began;
} Player;

static void describe_window(Player *player) {
    Viewer *viewer = player->viewer;
    char title[sizeof viewer->game.visit->maze.name + 16];
    snprintf(title, sizeof title, "mazewalk - %s", path_name(viewer->game.visit->maze.name));
    window_set_title(player->window, title);
    keys_name_all(&player->keys); // the layout may change at any time
    window_set_on_map(player->window, viewer->game.map_shown);
    viewer->hud.keys = &player->keys;
    viewer->hud.mouse_free = !window_holds_mouse(player->window);
}

static bool play_frame(Player *player, Error *error) {
    Viewer *viewer = player->viewer;
    const bool fixed_rate = viewer->options.frames > 0;
    const double began = clock_seconds();
    const double seconds = fixed_rate ? FIXED_FRAME_SECONDS : began - player->last_frame_began;
    player->last_frame_began = began;

    const Controls controls = window_poll(player->window);
    if (window_is_hidden(player->window)) {
        window_sleep();
        player->last_frame_began = clock_seconds();
        return true;
    }
    describe_window(player);
    if (!viewer_frame(viewer, &controls, seconds, window_screen(player->window), error)) {
        return false;
    }
    window_present(player->window);
    if (player->timed || viewer->game.statistics_shown) {
        context_finish();
    }
    viewer_log_frame(viewer, clock_seconds() - began);
    if (!fixed_rate) {
        window_pace(player->window, began);
    }
    return true;
}

static bool is_over(const Player *player) {
    const uint64_t limit = player->viewer->options.frames;
    return asked_to_end || window_wants_to_close(player->window) ||
           (limit > 0 && player->viewer->frame_seconds.count == limit);
}

bool play(Viewer *viewer, const char *report_path, Error *error) {
    const ViewOptions *options = &viewer->options;
    Player player = {
        .window = window_open(options->width, options->height, options->frames == 0, error),
        .viewer = viewer,
        .timed = report_path != NULL,
    };
    bool ok = player.window && viewer_attach(viewer, error);
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
    player.last_frame_began = clock_seconds();
    while (ok && !is_over(&player)) {
        ok = play_frame(&player, error);
    }
    ok = ok && (!report_path || viewer_write_report(viewer, report_path, error));
    viewer_destroy(viewer);
    window_close(player.window);
    return ok;
}
