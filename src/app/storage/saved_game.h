// One saved game as a JSON file.
#pragma once

#include "app/storage/stored_file.h"
#include "game/loading/saved_maze.h"
#include "sim/run.h"

typedef struct {
    SavedMaze maze;
    bool is_copy;      // its maze's file is mazewalk's own, in the same folder
    uint64_t saved_at; // in seconds since 1970, but always later than the save before
    RunSnapshot run;
} SavedGame;

// `fingerprint` is the one that the file is named after, and may be empty. Destroy the game
// whatever this returns.
FileState saved_game_read(const char *path, Fingerprint fingerprint, SavedGame *saved,
                          Error *error);
bool saved_game_write(const char *path, const SavedGame *saved, Error *error);
void saved_game_destroy(SavedGame *saved);

static inline bool saved_game_is_half_done(const SavedGame *saved) {
    return saved->run.record.trail.count > 1 && !saved->run.record.finished;
}
