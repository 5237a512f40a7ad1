// Keeps one run saved while it is played. The files are written on a worker, so frames do not wait.
#pragma once

#include "app/storage/game_folder.h"
#include "base/pool.h"

#define AUTOSAVE_SECONDS 3.0

typedef struct SaveTask SaveTask;

typedef struct {
    Pool *pool;
    SaveTask *task; // NULL unless a save is under way
    bool enabled;
    SavedGame saved; // the maze, and the run as it was last saved, less its trail and ghost
    Source *source;
    SaveStamp replaced;       // an earlier version of a drawing, which goes once this is saved
    uint64_t latest_saved_at; // of any game
    double next_due;          // on the caller's clock
} Autosave;

// Turns to another run. `saved` has its maze, and the run and time that count as saved already.
void autosave_begin(Autosave *autosave, const SavedGame *saved, Source *source);

bool autosave_is_busy(const Autosave *autosave);

// The version of a drawing that is in the folder: the one before, if this has failed to be saved.
SaveStamp autosave_latest_on_disk(const Autosave *autosave);

// Waits for a save under way, and saves nothing more until the next run begins.
bool autosave_end(Autosave *autosave, Error *error);

// Call each frame. Starts a save if the player has moved and one is due. Fails if one has failed.
bool autosave_update(Autosave *autosave, RunSnapshot run, double now, Error *error);

// Starts a save at once if the player has moved. With `even_if_still` it starts one anyway, but
// that gives way to a game of the same maze that another copy of the program has saved meanwhile.
bool autosave_now(Autosave *autosave, RunSnapshot run, bool even_if_still, Error *error);
bool autosave_wait(Autosave *autosave, Error *error);
