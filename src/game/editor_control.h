// The game's side of drawing: strokes become new versions of the maze, which the player enters
// where they stand.
#pragma once

#include "game/game.h"

// Shows the route for as long as it is open. Fails for a maze that is not in memory.
bool editor_control_open(Game *game, Error *error);
void editor_control_close(Game *game);

bool editor_control_draw(Game *game, PenAction action, Position at, Error *error);

// One edit, as a stroke of its own. The editor need not be open for this or the next.
bool editor_control_edit(Game *game, Edit edit, Error *error);
bool editor_control_step(Game *game, bool redo, Error *error);

// Call once a frame, to carry out what the others have asked for.
bool editor_control_advance(Game *game, Error *error);
