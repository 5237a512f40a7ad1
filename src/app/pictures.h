// The pictures that a player saves, in their pictures folder. None replaces an earlier one.
#pragma once

#include "base/folders.h"
#include "world/game.h"
#include "world/screen.h"

// Of what has just been drawn.
bool pictures_save_screenshot(Screen screen, FilePath *path, Error *error);

typedef struct Portrait Portrait;

// Draws the maze on a worker, with its route if that is on show. Of a maze too large for that, it
// draws the part round the player.
Portrait *portrait_start(const Game *game, Error *error);
bool portrait_is_done(const Portrait *portrait);

// The cells that it shows. Empty if that is all of them.
Rect portrait_part(const Portrait *portrait);

// Waits for it, and ends it.
bool portrait_finish(Portrait *portrait, FilePath *path, Error *error);
