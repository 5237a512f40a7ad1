#include "app/profile.h"

#include "app/kept/best_time.h"
#include "app/kept/settings_file.h"
#include "base/path.h"

#include <string.h>

#define SETTINGS_NAME "settings.json"
#define GAME_NAME "saved-game.json"

static void complain(const Profile *profile, const Error *error) {
    game_notify(profile->game, error->message);
    profile->tell(error->message);
}

static KeptState told(const Profile *profile, KeptState state, const Error *error) {
    if (state == KEPT_SET_ASIDE || state == KEPT_UNTOUCHABLE) {
        complain(profile, error);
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
        complain(profile, &error);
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

void profile_watch(Profile *profile) {
    Game *game = profile->game;
    Error error;
    FilePath path;
    if (game->visit->finished && !game->visit->timed) {
        game->visit->timed = true;
        if (!best_time_settle(game->visit, &error)) {
            complain(profile, &error);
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

static bool is_begun(const Visit *visit) {
    return visit && visit->path.count > 1;
}

// A maze that was only looked at does not push out one that is half done.
void profile_keep_game(Profile *profile) {
    const Game *game = profile->game;
    const bool by_mistake =
        !is_begun(game->visit) && is_begun(game->last_visit) && !game->last_visit->finished;
    const Visit *visit = by_mistake ? game->last_visit : game->visit;
    FilePath path;
    SavedGame older;
    Error error;
    const KeptState state = read_game(profile, &path, &older);
    const bool precious =
        state == KEPT_SOUND && older.bookmark.path.count > 1 && !older.bookmark.finished;
    if (state != KEPT_UNTOUCHABLE && (is_begun(visit) || !precious)) {
        profile->has_offer = false;
        if (!saved_game_write(path.text, visit, state == KEPT_SOUND ? &older : NULL, &error)) {
            complain(profile, &error);
        }
    }
    saved_game_destroy(&older);
}
