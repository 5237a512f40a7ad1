// The game's side of a playback: when one begins and ends, and the commands that reach it.
#pragma once

#include "game/game.h"

// Reads the route that the options name, and starts it or their mouse.
bool playback_control_begin(Game *game, Error *error);

// For a run that has just begun: the mouse runs again in any maze, and a route in its own. If the
// mouse cannot, the player is told and left to walk.
void playback_control_restart(Game *game);
void playback_control_stop(Game *game);

// A program that is running is asked to go back, as by the reset button of mms. Anything else
// begins again.
bool playback_control_go_back(Game *game, Error *error);

// After drawing, which stops a playback, begins it again if this version of the maze can have one.
bool playback_control_resume(Game *game, Error *error);

// Leaves the player free to go elsewhere.
void playback_control_interrupt(Game *game);

bool playback_control_advance(Game *game, double seconds, Error *error);
