// The best time in each maze, a small file apiece, so that two games at once lose none.
#pragma once

#include "game/game.h"

// Gives the time that a finished run had to beat, or 0, and saves the run's own if that is better
// and it had no help. Fails with whatever the player should be told.
bool best_time_settle(const Game *game, double *time_to_beat, Error *error);
