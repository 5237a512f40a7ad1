// Starts a game, and moves it on by one frame.
#pragma once

#include "game/game.h"

// Takes over `maze`. Destroy the game whether or not this succeeds.
bool game_create(Game *game, OpenMaze *maze, GameOptions options, Error *error);
void game_destroy(Game *game);

bool game_advance(Game *game, Intent intent, Audience audience, double seconds, Error *error);

// Hands over the events since the last call.
Events game_take_events(Game *game);
