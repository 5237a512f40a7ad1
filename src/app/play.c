#include "app/play.h"

#include "app/errands.h"
#include "base/clock.h"
#include "base/path.h"
#include "render/context.h"

#include <stdio.h>
#include <stdlib.h>

#define SETTLING_SECONDS 0.5 // time enough for the last chunks and steps to come in

static void open_profile(Play *play) {
    Game *game = &play->viewer->game;
    viewer_use_settings(play->viewer, profile_open(&play->profile, game, play->options.tell));
    play->profile.kept_settings = game->settings;
    play->menu.saved_games = &play->profile.games;
    const SavedGameList *games = &play->profile.games;
    if (play->options.offer_saved_game && games->count > 0 && games->items[0].half_done &&
        game->notice_until == 0) {
        game_notify(game, "Your last game is waiting in the menu, under Continue");
    }
}

Play *play_begin(Viewer *viewer, PlayOptions options, Error *error) {
    Play *play = malloc(sizeof *play);
    if (!play) {
        viewer_destroy(viewer);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    const ViewOptions *view = &viewer->options;
    *play = (Play){options, window_open(view->width, view->height, view->frames == 0, error),
                   viewer, .menu.game = &viewer->game};
    if (play->window && view->frames == 0) {
        open_profile(play);
        play->sound = sound_open();
    }
    if (!play->window || !viewer_attach(viewer, error)) {
        play_end(play, false, error);
        return NULL;
    }
    play->keeps_files = view->frames == 0;
    play->last_frame_began = clock_seconds();
    return play;
}

static WindowMode mode_of(const Play *play) {
    if (menu_is_open(&play->menu)) {
        return menu_wants_text(&play->menu) ? MODE_TYPING : MODE_MENU;
    }
    return play->viewer->game.map_shown ? MODE_MAP : MODE_WALKING;
}

static void describe_window(Play *play, const Devices *devices, Screen screen) {
    Viewer *viewer = play->viewer;
    char title[sizeof viewer->game.visit->maze.name + 16];
    snprintf(title, sizeof title, "mazewalk - %s", path_name(viewer->game.visit->maze.name));
    window_set_title(play->window, title);
    window_set_mode(play->window, mode_of(play));
    play->keys =
        bindings_names(&viewer->game.settings.bindings, &devices->layout, play->hands.on_gamepad);
    viewer->hud.keys = screen.touch ? NULL : &play->keys;
    viewer->hud.menu = menu_is_open(&play->menu) ? &play->menu : NULL;
    viewer->hud.mouse_free = !screen.touch && !window_holds_mouse(play->window);
}

// The size holds still under a hand that is dragging its slider.
static Screen screen_of(Play *play) {
    const Game *game = &play->viewer->game;
    play->text_size = play->menu.sliding ? play->text_size : game->settings.text_size;
    return screen_with_text_size(window_screen(play->window), play->text_size, game->help_shown);
}

// The world always has something moving in it, but the menu and the map can stand still.
static bool has_nothing_new(Play *play, const Devices *devices, double now) {
    const Game *game = &play->viewer->game;
    const bool still = menu_is_open(&play->menu) || (game->map_shown && game_is_still(game));
    if (!still || !devices_are_still(devices) || game->maker || game->visit->survey ||
        play->portrait || !play->keeps_files) {
        play->last_stirred = now;
    }
    const int64_t clock_before = play->clock_shown;
    play->clock_shown = (int64_t)game->visit->seconds;
    return play->last_drawn - play->last_stirred > SETTLING_SECONDS &&
           play->clock_shown == clock_before;
}

static double seconds_to_simulate(Play *play, const Devices *devices, double now) {
    const double passed = now - play->last_frame_began;
    play->last_frame_began = now;
    // A key that ends a rest has not been down for all of it.
    const bool woken = play->resting && !devices_are_still(devices);
    return play->viewer->options.frames > 0 || woken ? FIXED_FRAME_SECONDS : passed;
}

static bool show_frame(Play *play, Screen screen, double began, Error *error) {
    Viewer *viewer = play->viewer;
    if (!viewer_draw(viewer, screen, error)) {
        return false;
    }
    play->last_drawn = began;
    errands_take_screenshot(play, screen);
    window_present(play->window);
    // Waiting for the GPU makes frame times true.
    if (play->options.report_path || viewer->game.statistics_shown) {
        context_finish();
    }
    viewer_log_frame(viewer, clock_seconds() - began);
    return true;
}

bool play_frame(Play *play, Error *error) {
    const double began = clock_seconds();
    const Devices *devices = window_poll(play->window);
    const double seconds = seconds_to_simulate(play, devices, began);
    if (window_is_hidden(play->window)) {
        play->resting = true;
        return true;
    }
    const Controls controls =
        hands_read(&play->hands, devices, &play->menu, screen_of(play), seconds);
    errands_run(play, &controls);
    menu_refresh(&play->menu, &devices->layout);
    const bool paused = menu_is_open(&play->menu);
    if (!viewer_advance(play->viewer, &controls, paused ? 0 : seconds, screen_of(play), error)) {
        return false;
    }
    sound_update(play->sound, &play->viewer->game);
    if (play->keeps_files) {
        profile_watch(&play->profile, began);
    }
    if (play->keeps_files && !paused) {
        profile_keep_settings(&play->profile);
    }
    describe_window(play, devices, screen_of(play));
    play->resting = has_nothing_new(play, devices, began);
    return play->resting || show_frame(play, screen_of(play), began, error);
}

bool play_is_over(const Play *play) {
    const uint64_t limit = play->viewer->options.frames;
    return play->quitting || window_wants_to_close(play->window) ||
           (limit > 0 && play->viewer->frame_seconds.count == limit);
}

void play_save(Play *play) {
    if (play->keeps_files) {
        profile_keep_settings(&play->profile);
        profile_keep_game(&play->profile);
    }
}

bool play_end(Play *play, bool well, Error *error) {
    const char *report_path = play->options.report_path;
    errands_finish(play);
    play_save(play);
    well = well && (!report_path || viewer_write_report(play->viewer, report_path, error));
    profile_close(&play->profile);
    sound_close(play->sound);
    viewer_destroy(play->viewer);
    window_close(play->window);
    free(play);
    return well;
}
