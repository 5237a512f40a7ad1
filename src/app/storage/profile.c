#include "app/storage/profile.h"

#include "app/storage/best_time.h"
#include "app/storage/game_folder.h"
#include "app/storage/record_keeping.h"
#include "app/storage/settings_file.h"
#include "base/path.h"

#include <string.h>
#include <time.h>

#define SETTINGS_NAME "settings.json"
#define REST_BEFORE_SAVING 0.4 // seconds without an edit

static void report(const Profile *profile, const char *opening, const Error *error) {
    Error message;
    FAIL(&message, "%s%s", opening, error->message);
    profile->log(message.message);
    ui_notify(&profile->loop->ui, message.message);
}

static FileState report_fault(const Profile *profile, FileState state, const Error *error) {
    if (file_state_is_fault(state)) {
        report(profile, "", error);
    }
    return state;
}

static FileState read_settings(const Profile *profile, FilePath *path, Settings *settings) {
    Error error;
    *settings = settings_default();
    return report_fault(profile,
                        folder_path(FOLDER_SETTINGS, SETTINGS_NAME, path, &error)
                            ? settings_file_read(path->text, settings, &error)
                            : FILE_LEFT_ALONE,
                        &error);
}

static void write_settings(const Profile *profile, const char *path, const Settings *settings) {
    Error error;
    if (!path_make_parents(path, &error) || !settings_file_write(path, settings, &error)) {
        report(profile, "The settings could not be saved: ", &error);
    }
}

// A disk that is full stays full, so this is said once a run.
static void check_save(Profile *profile, bool ok, const Error *error) {
    if (!ok && !profile->told_of_failed_save) {
        profile->told_of_failed_save = true;
        report(profile, "The game could not be saved: ", error);
    }
}

static FileState list_games(Profile *profile, Error *error) {
    SavedGameList *games = &profile->games;
    Autosave *autosave = &profile->autosave;
    check_save(profile, autosave_wait(autosave, error), error);
    const FileState state = game_folder_list(games, error);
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

static int64_t date_now(const Profile *profile) {
    return time(NULL) + profile->clock_shift;
}

// A file that is left alone is met again each time, so it is mentioned only when `first`.
static void read_records(Profile *profile, bool first, Ghost *ghost) {
    Error error;
    const FileState state = record_keeping_read(&profile->loop->game, date_now(profile),
                                                &profile->records, ghost, &error);
    if (first || state == FILE_SET_ASIDE) {
        report_fault(profile, state, &error);
    }
}

static void bring_ghost(Profile *profile) {
    Ghost ghost = {0};
    read_records(profile, false, &ghost);
    dispatch_to_game(profile->loop, (GameCommand){GAME_SET_GHOST, .ghost = &ghost});
    ghost_destroy(&ghost);
}

void profile_list_games(Profile *profile) {
    Error error;
    if (!profile->loop) {
        return;
    }
    read_records(profile, false, NULL);
    if (list_games(profile, &error) == FILE_SET_ASIDE) {
        report(profile, "", &error);
    }
}

Settings profile_open(Profile *profile, GameLoop *loop, MessageHandler *log) {
    *profile = (Profile){loop, log, .autosave.pool = loop->game.background};
    FilePath path;
    Settings settings;
    Error error;
    if (read_settings(profile, &path, &settings) == FILE_SET_ASIDE) {
        write_settings(profile, path.text, &settings);
    }
    report_fault(profile, game_folder_migrate(&error), &error);
    report_fault(profile, list_games(profile, &error), &error);
    read_records(profile, true, NULL);
    return settings;
}

void profile_close(Profile *profile) {
    Error error;
    check_save(profile, autosave_end(&profile->autosave, &error), &error);
}

void profile_continue(Profile *profile, Fingerprint game) {
    SavedGame saved;
    Error error;
    const FileState state = report_fault(profile, game_folder_read(game, &saved, &error), &error);
    if (state == FILE_READ) {
        // A maze in the player's own file may be on a disk that is only unplugged.
        profile->continuing = saved.is_copy || saved.maze.id.text[0] ? game : (Fingerprint){""};
        dispatch_to_game(profile->loop,
                         (GameCommand){GAME_OPEN_SAVED_MAZE, .saved_maze = &saved.maze});
    } else if (state == FILE_ABSENT) {
        ui_notify(&profile->loop->ui, "That game is no longer there");
    }
    saved_game_destroy(&saved);
}

void profile_offer_game(Profile *profile) {
    profile_list_games(profile);
    if (profile->games.count > 0 && saved_game_is_kept(&profile->games.items[0]) &&
        profile->loop->game.run.record.trail.count == 1) {
        ui_notify(&profile->loop->ui, "Your last game is waiting in the menu, under Continue");
    }
}

static void resume(Profile *profile, const SavedGame *saved, bool asked) {
    Error error;
    if (!game_execute(&profile->loop->game,
                      (GameCommand){GAME_RESTORE_RUN, .snapshot = &saved->run}, &error)) {
        game_folder_set_aside(saved->maze.fingerprint, &error);
        report(profile, "", &error);
    } else if (!asked) {
        ui_notify(&profile->loop->ui, "This is where you left off. Restart is in the menu");
    }
}

static bool describe(const GameMaze *maze, SavedGame *saved, Error *error) {
    if (maze->open.is_edited) {
        saved->maze.fingerprint = game_maze_edited_fingerprint(maze);
    } else if (!fingerprint_whole(maze->open.source, &saved->maze.fingerprint, error)) {
        return false;
    }
    saved->maze.rules = maze->rules;
    saved->maze.fingerprint = fingerprint_with_rules(saved->maze.fingerprint, maze->rules);
    return game_folder_describe(&maze->open, saved, error);
}

// Whether saving it would displace no game that the player still wants.
static bool may_save(const Profile *profile, const Run *run) {
    return !run->was_carried && !(run->placed_by_options && profile->first_run_unsaved);
}

// A maze that has just been opened goes on with its half-done game. But if options have set up a
// tour, or a look from some chosen cell, that game is neither resumed nor saved over.
static bool begin_saving(Profile *profile, Error *error) {
    const Game *game = &profile->loop->game;
    const bool *happened = profile->loop->events.happened;
    const bool first = !profile->first_run_seen && !happened[EVENT_RUN_CHANGED];
    const bool placed = game->run.placed_by_options;
    SavedGame current = {0};
    if (!describe(game->maze, &current, error)) {
        return false;
    }
    SavedGame older;
    const FileState state =
        report_fault(profile, game_folder_read(current.maze.fingerprint, &older, error), error);
    const bool half_done = state == FILE_READ && saved_game_is_half_done(&older);
    const bool asked = state == FILE_READ && happened[EVENT_SAVED_MAZE_OPENED];
    profile->first_run_unsaved |= first && placed && half_done;
    if (asked || (half_done && !placed && (first || happened[EVENT_MAZE_LOADED]))) {
        resume(profile, &older, asked);
    }
    // A run that is under way is compared with the file, which may hold another by now.
    const RunSnapshot run = run_snapshot(&game->run);
    current.run = run.record.trail.count > 1 ? older.run : run;
    current.saved_at = older.saved_at;
    if (state != FILE_LEFT_ALONE && may_save(profile, &game->run)) {
        autosave_begin(&profile->autosave, &current, game_source(game));
    }
    saved_game_destroy(&older);
    return true;
}

static void end_saving(Profile *profile) {
    const Game *game = &profile->loop->game;
    Autosave *autosave = &profile->autosave;
    Error error;
    if (game->last_maze && game->last_maze->open.source == autosave->source) {
        check_save(profile, autosave_now(autosave, run_snapshot(&game->last_run), false, &error),
                   &error);
    }
    check_save(profile, autosave_end(autosave, &error), &error);
}

// A drawing is one saved game, however often it changes: each version takes the place of the last.
static bool save_edit(Profile *profile, const GameMaze *maze, const Run *run, Error *error) {
    Autosave *autosave = &profile->autosave;
    const bool was_drawing = autosave->enabled && autosave->saved.maze.is_edited;
    profile->has_unsaved_edit = false;
    end_saving(profile);
    const SaveStamp replaced = was_drawing ? autosave_latest_on_disk(autosave) : (SaveStamp){0};
    SavedGame current = {.run = run_snapshot(run)};
    if (!describe(maze, &current, error)) {
        return false;
    }
    SavedGame older;
    const FileState state = game_folder_read(current.maze.fingerprint, &older, error);
    current.saved_at = older.saved_at;
    saved_game_destroy(&older);
    if (report_fault(profile, state, error) == FILE_LEFT_ALONE) {
        return true;
    }
    if (maze->open.is_edited || may_save(profile, run)) {
        autosave_begin(autosave, &current, maze->open.source);
    }
    if (!maze->open.is_edited) { // every edit has been undone
        game_folder_remove(replaced);
        return true;
    }
    if (!fingerprint_equal(replaced.fingerprint, current.maze.fingerprint)) {
        autosave->replaced = replaced;
    }
    return autosave_now(autosave, run_snapshot(run), true, error);
}

static void settle_edit(Profile *profile, const GameMaze *maze, const Run *run) {
    Error error;
    if (profile->has_unsaved_edit && maze) {
        check_save(profile, save_edit(profile, maze, run, &error), &error);
    }
}

static void change_run(Profile *profile) {
    const Game *game = &profile->loop->game;
    const bool *happened = profile->loop->events.happened;
    Error error;
    if (happened[EVENT_MAZE_CHANGED] || happened[EVENT_MAZE_LOADED]) {
        settle_edit(profile, game->last_maze, &game->last_run);
    } else {
        settle_edit(profile, game->maze, &game->run);
    }
    profile->has_unsaved_edit = false;
    end_saving(profile);
    profile->told_of_failed_save = false;
    check_save(profile, game->run.was_carried || begin_saving(profile, &error), &error);
    profile->first_run_seen = true;
    if (challenge_exists(game_challenge(game))) {
        bring_ghost(profile);
    }
}

static void settle_best_time(Profile *profile) {
    GameCommand command = {GAME_SET_TIME_TO_BEAT, .number = 0};
    Error error;
    const Game *game = &profile->loop->game;
    if (challenge_exists(game_challenge(game))) {
        if (!record_keeping_settle(game, date_now(profile), &command.number, &error)) {
            report(profile, "Records: ", &error);
        }
        read_records(profile, false, NULL);
    } else if (!best_time_settle(game, &command.number, &error)) {
        report(profile, "Best times: ", &error);
    }
    dispatch_to_game(profile->loop, command);
}

void profile_autosave(Profile *profile, double now) {
    const Game *game = &profile->loop->game;
    Autosave *autosave = &profile->autosave;
    Error error;
    if (!profile->has_unsaved_edit) {
        check_save(profile, autosave_update(autosave, run_snapshot(&game->run), now, &error),
                   &error);
    } else if (now >= profile->edited_at + REST_BEFORE_SAVING && !autosave_is_busy(autosave)) {
        settle_edit(profile, game->maze, &game->run);
    }
}

void profile_watch(Profile *profile, double now) {
    const Run *run = &profile->loop->game.run;
    const Events *events = &profile->loop->events;
    Error error;
    if (!profile->first_run_seen || events->happened[EVENT_RUN_CHANGED]) {
        change_run(profile);
    }
    if (events->happened[EVENT_MAZE_EDITED]) {
        profile->has_unsaved_edit = true;
        profile->edited_at = now;
    }
    profile_autosave(profile, now);
    if (run->record.finished && !run->result.timed && !run->was_carried) {
        settle_best_time(profile);
    }
    if (events->happened[EVENT_SAVED_MAZE_REFUSED] && profile->continuing.text[0]) {
        FAIL(&error, "%s", events->notice);
        game_folder_set_aside(profile->continuing, &error);
        report(profile, "", &error);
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

void profile_save_settings(Profile *profile) {
    const Settings *now = &profile->loop->settings;
    Settings stored = *now;
    FilePath path;
    if (copy_changes(&profile->saved_settings, now, &stored) &&
        read_settings(profile, &path, &stored) != FILE_LEFT_ALONE) {
        copy_changes(&profile->saved_settings, now, &stored);
        write_settings(profile, path.text, &stored);
    }
    profile->saved_settings = *now;
}

void profile_save_game(Profile *profile) {
    Autosave *autosave = &profile->autosave;
    Error error;
    settle_edit(profile, profile->loop->game.maze, &profile->loop->game.run);
    check_save(profile,
               autosave_now(autosave, run_snapshot(&profile->loop->game.run), true, &error),
               &error);
    check_save(profile, autosave_wait(autosave, &error), &error);
}
