// The game's side of things: bringing them into a run once they are placed, and telling the player
// what happens.
#pragma once

#include "game/game.h"

// Does nothing if the run has its things already, or they have yet to be placed.
bool things_control_join(Game *game, Error *error);

// Adds a notice for what has just happened, if anything has.
void things_control_announce(Game *game);

// Fails if a locked gate is in the way.
bool things_control_check_jump(const Game *game, Cell cell, Error *error);

bool things_control_chalk(Game *game, Error *error);
