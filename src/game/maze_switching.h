// Going from one maze or run to the next. The one that is left is kept, to go back to.
#pragma once

#include "game/game.h"

// Waits for `loader`'s maze instead of any that is on its way. False if `loader` is NULL.
bool maze_switching_await(Game *game, MazeLoader *loader, LoadReason reason);
bool maze_switching_generate(Game *game, const Recipe *recipe, LoadReason reason, Error *error);

// Moves one end, which makes it another maze.
bool maze_switching_move_ends(Game *game, MovedEnds moved, Error *error);

// Enters the maze that was on its way, if it has come.
void maze_switching_poll(Game *game);
void maze_switching_cancel(Game *game);

bool maze_switching_restart(Game *game, Error *error);

// While a maze is on its way, going back only cancels it.
bool maze_switching_go_back(Game *game, Error *error);
void maze_switching_forget_last(Game *game);
