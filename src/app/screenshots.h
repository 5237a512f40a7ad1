// The pictures and models that a player saves, in their pictures folder. None replaces an earlier
// one.
#pragma once

#include "base/folders.h"
#include "canvas/screen.h"
#include "game/game.h"

// Of what has just been drawn.
bool screenshot_save(Screen screen, FilePath *path, Error *error);

typedef struct SaveTask SaveTask;

// Writes the maze on a worker, in the format with that `ending`, and with its route if that is on
// show. Of a maze too large for that, it writes the part round the player. `theme` must outlast it.
SaveTask *save_task_start(const Game *game, const char *ending, const char *theme, Error *error);
bool save_task_is_done(const SaveTask *saving);

// The cells that it shows. Empty if that is all of them.
Rect save_task_part(const SaveTask *saving);

// Waits for it, and ends it.
bool save_task_finish(SaveTask *saving, FilePath *path, Error *error);
