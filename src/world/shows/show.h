// The game's side of watching an algorithm: which one is on, its keys, the camera and the scores.
#pragma once

#include "world/game.h"

// Starts whatever the game's options ask for.
bool show_begin(Game *game, Error *error);

// Ignores actions that are not about watching.
void show_act(Game *game, Action action);
bool show_advance(Game *game, double seconds, Error *error);
