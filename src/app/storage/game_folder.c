#include "app/storage/game_folder.h"

#include "app/storage/saved_picture.h"
#include "base/memory.h"
#include "base/path.h"
#include "formats/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "games"

static bool path_for(Fingerprint fingerprint, const char *ending, FilePath *path, Error *error) {
    char name[64];
    snprintf(name, sizeof name, FOLDER "/%s.%s", fingerprint.text, ending);
    return folder_path(FOLDER_DATA, name, path, error);
}

FileState game_folder_read(Fingerprint fingerprint, SavedGame *saved, Error *error) {
    FilePath path;
    *saved = (SavedGame){0};
    return path_for(fingerprint, "json", &path, error)
               ? saved_game_read(path.text, fingerprint, saved, error)
               : FILE_LEFT_ALONE;
}

bool game_folder_describe(const OpenMaze *maze, SavedGame *saved, Error *error) {
    SavedMaze *described = &saved->maze;
    const Source *source = maze->source;
    snprintf(described->name, sizeof described->name, "%s", maze->name);
    snprintf(described->id.text, sizeof described->id.text, "%s", source->id);
    if (source->id[0]) {
        return true;
    }
    described->picture = source->picture;
    described->is_edited = maze->is_edited;
    if (maze->recipe.mask) {
        described->recipe = maze_id_format(&maze->recipe);
        text_append(described->mask_name, sizeof described->mask_name, "%s",
                    path_name(maze->recipe.mask->path));
    }
    if (!path_for(described->fingerprint, "maze", &described->file, error)) {
        return false;
    }
    saved->is_copy = source_is_in_memory(source) || path_exists(described->file.text);
    if (!saved->is_copy) {
        path_canonical(maze->name, described->file.text, sizeof described->file.text);
        snprintf(described->name, sizeof described->name, "%s", described->file.text);
        described->ends = (MovedEnds){.has_from = true,
                                      .has_to = source->ends.goal_count == 1,
                                      .from = source->ends.start,
                                      .to = source->ends.goals[0]};
    }
    return true;
}

// The copy is written first, so that a game never names one that does not exist.
bool game_folder_write(const SavedGame *saved, const Source *source, Error *error) {
    const char *copy = saved->maze.file.text;
    const Export export = {source, path_name(copy), .threads = 1, .style = STYLE_DEFAULT};
    FilePath path;
    return path_for(saved->maze.fingerprint, "json", &path, error) &&
           path_make_parents(path.text, error) &&
           (!saved->is_copy || path_exists(copy) ||
            format_write(format_for_output(NULL, copy, error), &export, copy, error)) &&
           (!saved->is_copy || saved_picture_write_file(source, copy, error)) &&
           saved_game_write(path.text, saved, error);
}

static int compare_summaries(const void *first, const void *second) {
    const SavedGameSummary *a = first;
    const SavedGameSummary *b = second;
    return saved_game_is_kept(a) != saved_game_is_kept(b)
               ? saved_game_is_kept(b) - saved_game_is_kept(a)
               : (a->saved_at < b->saved_at) - (a->saved_at > b->saved_at);
}

static bool fingerprint_from_path(const char *path, Fingerprint *fingerprint) {
    const char *name = path_name(path);
    const size_t digits = sizeof fingerprint->text - 1;
    snprintf(fingerprint->text, sizeof fingerprint->text, "%.16s", name);
    return strspn(name, "0123456789abcdef") == digits && strcmp(name + digits, ".json") == 0;
}

typedef struct {
    SavedGameSummary *items;
    size_t count, capacity;
} Summaries;

// In the order of a SavedGameList. Free the items.
static FileState summarise_all(Summaries *all, Error *error) {
    PathList files = {0};
    FileState worst = stored_file_list(FOLDER, &files, error) ? FILE_READ : FILE_LEFT_ALONE;
    for (size_t i = 0; i < files.count; i++) {
        Fingerprint fingerprint;
        SavedGame saved = {0};
        Error cause;
        const FileState state = fingerprint_from_path(files.paths[i], &fingerprint)
                                    ? game_folder_read(fingerprint, &saved, &cause)
                                    : FILE_ABSENT;
        if (state == FILE_READ && RESERVE(all->items, all->count, all->capacity)) {
            SavedGameSummary *summary = &all->items[all->count++];
            *summary = (SavedGameSummary){fingerprint,
                                          "",
                                          saved.run.record.walked.moves,
                                          saved.saved_at,
                                          saved_game_is_half_done(&saved),
                                          saved.maze.is_edited};
            text_clean(summary->name, sizeof summary->name, path_name(saved.maze.name), false);
            if (rules_have_things(saved.maze.rules) &&
                !challenge_exists(saved.maze.rules.challenge)) {
                text_append(summary->name, sizeof summary->name, ", %s",
                            rules_text(saved.maze.rules).text);
            }
        } else if (file_state_is_fault(state)) {
            worst = state;
            *error = cause;
        }
        saved_game_destroy(&saved);
    }
    path_list_destroy(&files);
    if (all->count > 0) {
        qsort(all->items, all->count, sizeof *all->items, compare_summaries);
    }
    return worst;
}

FileState game_folder_list(SavedGameList *list, Error *error) {
    Summaries all = {0};
    const FileState state = summarise_all(&all, error);
    size_t counts[2] = {0}; // of games, and of drawings
    list->count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (counts[all.items[i].is_edited]++ < MOST_SAVED_GAMES) {
            list->items[list->count++] = all.items[i];
        }
    }
    free(all.items);
    return state;
}

static void remove_file(Fingerprint fingerprint, const char *ending) {
    FilePath path;
    Error unused;
    if (path_for(fingerprint, ending, &path, &unused)) {
        path_remove(path.text);
    }
}

static void remove_files(Fingerprint fingerprint) {
    remove_file(fingerprint, "json");
    remove_file(fingerprint, "maze");
    remove_file(fingerprint, "picture");
}

void game_folder_trim(Fingerprint kept) {
    Summaries all = {0};
    Error unused;
    size_t counts[2] = {0}; // of games, and of drawings
    summarise_all(&all, &unused);
    for (size_t i = 0; i < all.count; i++) {
        const SavedGameSummary *game = &all.items[i];
        const size_t newer = counts[game->is_edited]++;
        if ((!saved_game_is_kept(game) || newer >= MOST_SAVED_GAMES) &&
            !fingerprint_equal(game->fingerprint, kept)) {
            remove_files(game->fingerprint);
        }
    }
    free(all.items);
}

void game_folder_remove(SaveStamp save) {
    SavedGame found = {0};
    Error unused;
    if (save.fingerprint.text[0] &&
        game_folder_read(save.fingerprint, &found, &unused) == FILE_READ &&
        found.saved_at == save.saved_at) {
        remove_files(save.fingerprint);
    }
    saved_game_destroy(&found);
}

void game_folder_set_aside(Fingerprint fingerprint, Error *error) {
    FilePath path;
    if (path_for(fingerprint, "json", &path, error)) {
        stored_file_set_aside(path.text, error);
    }
}

// Finding the fingerprint of a maze with no ID takes opening it.
static bool open_for_fingerprint(SavedMaze *saved, OpenMaze *maze, Error *error) {
    if (saved->id.text[0]) {
        saved->fingerprint = fingerprint_of_id(saved->id.text);
        return true;
    }
    return open_argument(maze, saved->file.text, saved->ends, NO_PROGRESS, error) &&
           fingerprint_whole(maze->source, &saved->fingerprint, error);
}

// A game of the same maze that is here already was saved later, and stays.
static bool move_in(SavedGame *saved, const Source *source, const char *old_path, Error *error) {
    const FilePath old_copy = saved->maze.file;
    FilePath path;
    if (!path_for(saved->maze.fingerprint, "json", &path, error) ||
        (saved->is_copy && !path_for(saved->maze.fingerprint, "maze", &saved->maze.file, error)) ||
        (!path_exists(path.text) && !game_folder_write(saved, source, error))) {
        return false;
    }
    path_remove(old_path);
    if (saved->is_copy) {
        path_remove(old_copy.text);
    }
    return true;
}

FileState game_folder_migrate(Error *error) {
    FilePath path;
    if (!folder_path(FOLDER_DATA, "saved-game.json", &path, error)) {
        return FILE_ABSENT;
    }
    SavedGame saved;
    OpenMaze maze = {0};
    FileState state = saved_game_read(path.text, (Fingerprint){""}, &saved, error);
    if (state == FILE_READ && !open_for_fingerprint(&saved.maze, &maze, error)) {
        state = stored_file_set_aside(path.text, error);
    } else if (state == FILE_READ && !move_in(&saved, maze.source, path.text, error)) {
        state = FILE_LEFT_ALONE;
    }
    open_maze_close(&maze);
    saved_game_destroy(&saved);
    return state;
}
