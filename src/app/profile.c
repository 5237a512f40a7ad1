#include "app/profile.h"

#include "app/kept/best_time.h"
#include "app/kept/game_folder.h"
#include "app/kept/settings_file.h"
#include "base/path.h"
#include "world/travel.h"

#include <string.h>

#define SETTINGS_NAME "settings.json"

// Faults that come together are shown together.
static void complain(const Profile *profile, const char *opening, const Error *error) {
    Game *game = profile->game;
    Error message;
    FAIL(&message, "%s%s", opening, error->message);
    profile->tell(message.message);
    if (game->seconds == 0 && game->notice_until > 0) {
        FAIL(&message, "%s. %s", game->notice, message.message);
    }
    game_notify(game, message.message);
}

static KeptState told(const Profile *profile, KeptState state, const Error *error) {
    if (kept_state_is_fault(state)) {
        complain(profile, "", error);
    }
    return state;
}

static KeptState read_settings(const Profile *profile, FilePath *path, Settings *settings) {
    Error error;
    *settings = settings_default();
    return told(profile,
                folder_path(FOLDER_SETTINGS, SETTINGS_NAME, path, &error)
                    ? settings_file_read(path->text, settings, &error)
                    : KEPT_UNTOUCHABLE,
                &error);
}

static void write_settings(const Profile *profile, const char *path, const Settings *settings) {
    Error error;
    if (!path_make_parents(path, &error) || !settings_file_write(path, settings, &error)) {
        complain(profile, "The settings could not be saved: ", &error);
    }
}

// A disk that is full stays full, so this is said once a run.
static void check_save(Profile *profile, bool ok, const Error *error) {
    if (!ok && !profile->told_of_failed_save) {
        profile->told_of_failed_save = true;
        complain(profile, "The game could not be saved: ", error);
    }
}

static KeptState list_games(Profile *profile, Error *error) {
    SavedGameList *games = &profile->games;
    Autosave *autosave = &profile->autosave;
    check_save(profile, autosave_wait(autosave, error), error);
    const KeptState state = game_folder_list(games, error);
    size_t others = 0;
    for (size_t i = 0; i < games->count; i++) {
        const SavedGameSummary *game = &games->items[i];
        autosave->latest_saved_at =
            (uint64_t)max_i64((int64_t)autosave->latest_saved_at, (int64_t)game->saved_at);
        if (!autosave->enabled ||
            !fingerprint_equal(game->fingerprint, autosave->saved.maze.fingerprint)) {
            games->items[others++] = *game;
        }
    }
    games->count = others;
    return state;
}

void profile_list_games(Profile *profile) {
    Error error;
    if (list_games(profile, &error) == KEPT_SET_ASIDE) {
        complain(profile, "", &error);
    }
}

Settings profile_open(Profile *profile, Game *game, Teller *tell) {
    *profile = (Profile){.game = game, .tell = tell, .autosave.pool = game->background};
    FilePath path;
    Settings settings;
    Error error;
    if (read_settings(profile, &path, &settings) == KEPT_SET_ASIDE) {
        write_settings(profile, path.text, &settings);
    }
    told(profile, game_folder_migrate(&error), &error);
    told(profile, list_games(profile, &error), &error);
    return settings;
}

void profile_close(Profile *profile) {
    Error error;
    check_save(profile, autosave_end(&profile->autosave, &error), &error);
}

void profile_continue(Profile *profile, Fingerprint game) {
    SavedGame saved;
    Error error;
    const KeptState state = told(profile, game_folder_read(game, &saved, &error), &error);
    if (state == KEPT_SOUND) {
        profile->continuing = game;
        travel_to_saved_maze(profile->game, &saved.maze);
    } else if (state == KEPT_ABSENT) {
        game_notify(profile->game, "That game is no longer there");
    }
    saved_game_destroy(&saved);
}

static void resume(Profile *profile, SavedGame *saved) {
    Error error;
    const bool asked = profile->game->visit->opening == OPENED_TO_CONTINUE;
    if (!travel_resume(profile->game, &saved->bookmark, &error)) {
        game_folder_set_aside(saved->maze.fingerprint, &error);
        complain(profile, "", &error);
    } else if (!asked) {
        game_notify(profile->game, "This is where you left off. Restart is in the menu");
    }
}

static bool begin_saving(Profile *profile, Error *error) {
    Game *game = profile->game;
    const Opening opening = game->visit->opening;
    game->visit->opening = OPENED_EARLIER;
    SavedGame current = {0};
    if (!fingerprint_whole(visit_source(game->visit), &current.maze.fingerprint, error) ||
        !game_folder_describe(&game->visit->maze, &current, error)) {
        return false;
    }
    SavedGame older;
    const KeptState state =
        told(profile, game_folder_read(current.maze.fingerprint, &older, error), error);
    const bool half_done = state == KEPT_SOUND && saved_game_is_half_done(&older);
    if (opening == OPENED_TO_CONTINUE ? state == KEPT_SOUND
                                      : opening == OPENED_AFRESH && half_done) {
        resume(profile, &older);
    }
    current.saved_at = older.saved_at;
    saved_game_destroy(&older);
    // A tour, or a look from some chosen cell, must not cost the player their game.
    if (state != KEPT_UNTOUCHABLE && !(opening == OPENED_BY_OPTIONS && half_done)) {
        autosave_begin(&profile->autosave, &current, visit_source(game->visit),
                       visit_bookmark(game->visit));
    }
    return true;
}

static void follow_run(Profile *profile) {
    const Game *game = profile->game;
    Autosave *autosave = &profile->autosave;
    Error error;
    if (profile->watched == game->visit) {
        return;
    }
    if (profile->watched && profile->watched == game->last_visit) {
        check_save(profile, autosave_now(autosave, visit_bookmark(game->last_visit), false, &error),
                   &error);
    }
    check_save(profile, autosave_end(autosave, &error), &error);
    profile->told_of_failed_save = false;
    check_save(profile, begin_saving(profile, &error), &error);
    profile->watched = game->visit;
}

void profile_watch(Profile *profile, double now) {
    Game *game = profile->game;
    Error error;
    follow_run(profile);
    check_save(profile,
               autosave_update(&profile->autosave, visit_bookmark(game->visit), now, &error),
               &error);
    if (game->visit->finished && !game->visit->timed) {
        game->visit->timed = true;
        if (!best_time_settle(game->visit, &error)) {
            complain(profile, "Best times: ", &error);
        }
    }
    if (game->saved_maze_refused) {
        game->saved_maze_refused = false;
        FAIL(&error, "%s", game->notice);
        game_folder_set_aside(profile->continuing, &error);
        complain(profile, "", &error);
    }
}

// Gives `stored` whatever differs between the other two. False if nothing does.
static bool copy_changes(const Settings *before, const Settings *now, Settings *stored) {
    bool changed = memcmp(&before->bindings, &now->bindings, sizeof now->bindings) != 0;
    stored->bindings = changed ? now->bindings : stored->bindings;
    for (size_t i = 0; i < setting_names().count; i++) {
        const int32_t value = setting_get(setting_at(i), now);
        if (value != setting_get(setting_at(i), before)) {
            setting_set(setting_at(i), stored, value);
            changed = true;
        }
    }
    return changed;
}

void profile_keep_settings(Profile *profile) {
    const Settings *now = &profile->game->settings;
    Settings stored = *now;
    FilePath path;
    if (copy_changes(&profile->kept_settings, now, &stored) &&
        read_settings(profile, &path, &stored) != KEPT_UNTOUCHABLE) {
        copy_changes(&profile->kept_settings, now, &stored);
        write_settings(profile, path.text, &stored);
    }
    profile->kept_settings = *now;
}

void profile_keep_game(Profile *profile) {
    Autosave *autosave = &profile->autosave;
    Error error;
    follow_run(profile);
    check_save(profile, autosave_now(autosave, visit_bookmark(profile->game->visit), true, &error),
               &error);
    check_save(profile, autosave_wait(autosave, &error), &error);
}
