#include "app/profile.h"

#include "app/kept/best_time.h"
#include "app/kept/settings_file.h"
#include "base/path.h"

#include <string.h>

#define SETTINGS_NAME "settings.json"
#define GAME_NAME "saved-game.json"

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
    if (state == KEPT_SET_ASIDE || state == KEPT_UNTOUCHABLE) {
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

static KeptState read_game(const Profile *profile, FilePath *path, SavedGame *saved) {
    Error error;
    *saved = (SavedGame){0};
    return told(profile,
                folder_path(FOLDER_DATA, GAME_NAME, path, &error)
                    ? saved_game_read(path->text, saved, &error)
                    : KEPT_UNTOUCHABLE,
                &error);
}

Settings profile_open(Profile *profile, Game *game, Teller *tell, bool offer_saved_game) {
    *profile = (Profile){.game = game, .tell = tell};
    FilePath path;
    Settings settings;
    if (read_settings(profile, &path, &settings) == KEPT_SET_ASIDE) {
        write_settings(profile, path.text, &settings);
    }
    profile->has_offer =
        offer_saved_game && read_game(profile, &path, &profile->offer) == KEPT_SOUND;
    return settings;
}

void profile_close(Profile *profile) {
    saved_game_destroy(&profile->offer);
}

static bool is_begun(const Visit *visit) {
    return visit->path.count > 1;
}

// A maze that was only looked at does not push out another that is half done.
static void keep_visit(Profile *profile, const Visit *visit) {
    FilePath path;
    SavedGame older;
    Error error;
    const KeptState state = read_game(profile, &path, &older);
    const bool precious = state == KEPT_SOUND && older.bookmark.path.count > 1 &&
                          !older.bookmark.finished && strcmp(older.name, visit->maze.name) != 0;
    if (state != KEPT_UNTOUCHABLE && (is_begun(visit) || !precious)) {
        profile->has_offer = false;
        if (!saved_game_write(path.text, visit, state == KEPT_SOUND ? &older : NULL, &error)) {
            complain(profile, "The game could not be saved: ", &error);
        }
    }
    saved_game_destroy(&older);
}

// The player may go through several mazes before quitting, and walk in none of them.
static void keep_visit_just_left(Profile *profile) {
    const Game *game = profile->game;
    if (profile->watched && profile->watched == game->last_visit && is_begun(game->last_visit) &&
        !profile->has_resumed) {
        keep_visit(profile, game->last_visit);
    }
    profile->has_resumed &= game->maker != NULL;
    profile->watched = game->visit;
}

void profile_watch(Profile *profile) {
    Game *game = profile->game;
    keep_visit_just_left(profile);
    Error error;
    FilePath path;
    if (game->visit->finished && !game->visit->timed) {
        game->visit->timed = true;
        if (!best_time_settle(game->visit, &error)) {
            complain(profile, "Best times: ", &error);
        }
    }
    if (game->bookmark_refused && folder_path(FOLDER_DATA, GAME_NAME, &path, &error)) {
        FAIL(&error, "%s", game->notice);
        told(profile, kept_file_set_aside(path.text, &error), &error);
    }
    game->bookmark_refused = false;
}

void profile_resume(Profile *profile) {
    if (profile->has_offer) {
        saved_game_resume(&profile->offer, profile->game);
        profile->has_offer = false;
        profile->has_resumed = true;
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
    keep_visit(profile, profile->game->visit);
}
