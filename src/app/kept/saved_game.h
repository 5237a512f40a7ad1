// One saved game as a JSON file.
#pragma once

#include "app/kept/kept_file.h"
#include "world/bookmark.h"
#include "world/saved_maze.h"

typedef struct {
    SavedMaze maze;
    bool is_copy;      // its maze's file is mazewalk's own, in the same folder
    uint64_t saved_at; // in seconds since 1970, but always later than the save before
    Bookmark bookmark;
} SavedGame;

// `fingerprint` is the one that the file is named after, and may be empty. Destroy the game
// whatever this returns.
KeptState saved_game_read(const char *path, Fingerprint fingerprint, SavedGame *saved,
                          Error *error);
bool saved_game_write(const char *path, const SavedGame *saved, Error *error);
void saved_game_destroy(SavedGame *saved);

static inline bool saved_game_is_half_done(const SavedGame *saved) {
    return saved->bookmark.path.count > 1 && !saved->bookmark.finished;
}
