#include "app/play.h"

#include "base/clock.h"
#include "base/path.h"
#include "render/context.h"

#include <stdio.h>
#include <stdlib.h>

#define SETTLING_SECONDS 0.5 // time enough for the last chunks and steps to come in

Play *play_begin(Viewer *viewer, PlayOptions options, Error *error) {
    Play *play = malloc(sizeof *play);
    if (!play) {
        viewer_destroy(viewer);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    const bool timed = viewer->options.frames > 0;
    Window *window = window_open(viewer->options.width, viewer->options.height, !timed, error);
    Platform *platform = &viewer->loop.ui.context.platform;
    *play = (Play){options, window, viewer,
                   .requests = {&viewer->loop, window, &play->profile, .log = options.log,
                                .theme_folder = viewer->options.theme}};
    platform->interactive = true;
    if (window && !timed) {
        viewer_use_settings(viewer, profile_open(&play->profile, &viewer->loop, options.log));
        play->profile.saved_settings = viewer->loop.settings;
        platform->saved_games = &play->profile.games;
        platform->records = &play->profile.records;
        play->sound = sound_open();
    }
    if (!window || !viewer_attach(viewer, error)) {
        play_end(play, false, error);
        return NULL;
    }
    play->keeps_files = !timed;
    play->last_frame_began = clock_seconds();
    return play;
}

static WindowMode mode_of(const GameLoop *loop) {
    const Ui *ui = &loop->ui;
    if (menu_is_open(&ui->menu)) {
        return menu_wants_text(&ui->menu) ? MODE_TYPING : MODE_MENU;
    }
    if (ui->hud.help_shown && ui->context.screen.touch) {
        return MODE_MENU; // so that a finger taps, rather than walks
    }
    return loop->view.map_shown ? MODE_MAP : MODE_WALKING;
}

static void update_window(Play *play) {
    GameLoop *loop = &play->viewer->loop;
    UiContext *context = &loop->ui.context;
    const OpenMaze *maze = &loop->game.maze->open;
    char title[sizeof maze->name + 16];
    snprintf(title, sizeof title, "mazewalk - %s", path_name(maze->name));
    window_set_title(play->window, title);
    window_set_mode(play->window, mode_of(loop));
    context->platform.mouse_free = !context->screen.touch && !window_holds_mouse(play->window);
}

static void keep_files(Play *play, double now) {
    profile_watch(&play->profile, now);
    if (play->options.offer_saved_game && !play->waiting) {
        play->options.offer_saved_game = false;
        profile_offer_game(&play->profile);
    }
    if (!menu_is_open(&play->viewer->loop.ui.menu)) {
        profile_save_settings(&play->profile);
    }
}

static bool has_nothing_new(Play *play, const Devices *devices, double now) {
    const GameLoop *loop = &play->viewer->loop;
    if (!game_loop_is_still(loop) || !devices_are_still(devices) || play->requests.saving ||
        !play->keeps_files) {
        play->last_change = now;
    }
    const int64_t clock_before = play->clock_shown;
    play->clock_shown = (int64_t)loop->game.run.record.seconds;
    return play->last_drawn - play->last_change > SETTLING_SECONDS &&
           play->clock_shown == clock_before;
}

static double seconds_to_simulate(Play *play, const Devices *devices, double now) {
    const double passed = play->waiting ? 0 : now - play->last_frame_began;
    play->last_frame_began = now;
    // A key that ends a rest has not been down for all of it.
    const bool woken = play->resting && !devices_are_still(devices);
    return play->viewer->options.frames > 0 || woken ? FIXED_FRAME_SECONDS : passed;
}

static bool show_frame(Play *play, double began, Error *error) {
    Viewer *viewer = play->viewer;
    viewer->wants_full_scale = play->requests.screenshot;
    if (!viewer_draw(viewer, error)) {
        return false;
    }
    if (viewer->options.frames == 0) {
        viewer_adapt_quality(viewer, began - play->last_drawn,
                             window_refresh_seconds(play->window));
    }
    play->last_drawn = began;
    requests_take_screenshot(&play->requests);
    window_present(play->window);
    // Waiting for the GPU makes frame times true.
    if (play->options.report_path || viewer->loop.ui.hud.statistics_shown) {
        context_finish();
    }
    viewer_log_frame(viewer, clock_seconds() - began);
    return true;
}

bool play_frame(Play *play, Error *error) {
    GameLoop *loop = &play->viewer->loop;
    const double began = clock_seconds();
    const Devices *devices = window_poll(play->window);
    const double seconds = seconds_to_simulate(play, devices, began);
    if (window_is_hidden(play->window)) {
        play->resting = true;
        if (play->keeps_files) {
            profile_autosave(&play->profile, began);
        }
        return true;
    }
    if (!game_loop_advance(loop, devices, window_screen(play->window), seconds, error)) {
        return false;
    }
    sound_update(play->sound, &loop->events, loop->settings.volume, began);
    if (play->keeps_files) {
        keep_files(play, began);
    }
    requests_carry_out(&play->requests);
    if (play->waiting) {
        return true;
    }
    update_window(play);
    play->resting = has_nothing_new(play, devices, began);
    return play->resting || show_frame(play, began, error);
}

bool play_is_over(const Play *play) {
    const uint64_t limit = play->viewer->options.frames;
    return play->requests.quit || window_wants_to_close(play->window) ||
           (limit > 0 && play->viewer->frame_seconds.count == limit);
}

void play_save(Play *play) {
    if (play->keeps_files) {
        profile_save_settings(&play->profile);
        profile_save_game(&play->profile);
    }
}

bool play_end(Play *play, bool well, Error *error) {
    const char *report_path = play->options.report_path;
    requests_finish(&play->requests);
    play_save(play);
    well = well && (!report_path || viewer_write_report(play->viewer, report_path, error));
    profile_close(&play->profile);
    sound_close(play->sound);
    viewer_destroy(play->viewer);
    window_close(play->window);
    free(play);
    return well;
}
