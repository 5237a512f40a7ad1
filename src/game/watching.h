// The game's side of watching an algorithm: which one is on show, its events, and its score.
#pragma once

#include "game/game.h"

// Starts whatever the game's options ask for.
bool watching_begin(Game *game, Error *error);

// With no solver it is the carving. Asking for what is on show already puts it away.
bool watching_toggle(Game *game, const Solver *solver, Error *error);

// Pauses, and moves by one turn.
void watching_step(Game *game, bool forward);

bool watching_advance(Game *game, Audience audience, double seconds, Error *error);
