// When the records of levels and daily mazes are read and written.
#pragma once

#include "app/storage/record_folder.h"
#include "game/game.h"

// Reads them all, as of `now` in seconds since 1970. `ghost`, which may be NULL, gets that of the
// open challenge, for the caller to destroy. The result is that of a file at fault, if any is.
FileState record_keeping_read(const Game *game, int64_t now, Records *records, Ghost *ghost,
                              Error *error);

// Adds the game's finished run, and gives the time that it had to beat, or 0. Fails with whatever
// the player should be told.
bool record_keeping_settle(const Game *game, int64_t now, double *time_to_beat, Error *error);
