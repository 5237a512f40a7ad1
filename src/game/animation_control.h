// The game's side of watching an algorithm: which one is on show, its events, and its score.
#pragma once

#include "game/game.h"
#include "game/lessons.h"

// Starts whatever the game's options ask for.
bool animation_control_begin(Game *game, Error *error);

// With no solver it is the carving. Asking for what is on show already puts it away.
bool animation_control_toggle(Game *game, const Solver *solver, Error *error);

bool animation_control_race(Game *game, const Solver *solver, Rivals rivals, Error *error);
// The lesson's maze must be open.
bool animation_control_teach(Game *game, const Lesson *lesson, Error *error);
bool animation_control_toggle_numbers(Game *game, Error *error);

// After an edit of `before`: the solver on show comes to the same point in the new version, and a
// small maze's table of solvers is worked out again.
bool animation_control_follow_edit(Game *game, const GameMaze *before, Error *error);

// Pauses, and moves by one turn.
void animation_control_step(Game *game, bool forward);

bool animation_control_advance(Game *game, Audience audience, double seconds, Error *error);
