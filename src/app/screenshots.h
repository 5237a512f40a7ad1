// The pictures that a player saves, in their pictures folder. None replaces an earlier one.
#pragma once

#include "base/folders.h"
#include "canvas/screen.h"
#include "game/game.h"

// Of what has just been drawn.
bool screenshot_save(Screen screen, FilePath *path, Error *error);

typedef struct PictureTask PictureTask;

// Draws the maze on a worker, with its route if that is on show. Of a maze too large for that, it
// draws the part round the player.
PictureTask *picture_task_start(const Game *game, Error *error);
bool picture_task_is_done(const PictureTask *picture);

// The cells that it shows. Empty if that is all of them.
Rect picture_task_part(const PictureTask *picture);

// Waits for it, and ends it.
bool picture_task_finish(PictureTask *picture, FilePath *path, Error *error);
