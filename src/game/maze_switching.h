// Going from one maze or run to the next. The one that is left is kept, to go back to.
#pragma once

#include "game/game.h"

// Waits for `loader`'s maze instead of any that is on its way. False if `loader` is NULL.
bool maze_switching_await(Game *game, MazeLoader *loader, LoadReason reason);
bool maze_switching_generate(Game *game, const Recipe *recipe, LoadReason reason, Error *error);

// Moves one end, which makes it another maze. The second says whether it may be moved.
bool maze_switching_move_ends(Game *game, MovedEnds moved, Error *error);
bool maze_switching_check_ends(const Game *game, MovedEnds moved, Error *error);

// Enters the maze that was on its way, if it has come.
void maze_switching_poll(Game *game);
void maze_switching_cancel(Game *game);

bool maze_switching_restart(Game *game, Error *error);

// Goes at once to a maze that needs no loading, and runs no mouse in it. Takes it over, even when
// it fails.
bool maze_switching_enter(Game *game, OpenMaze *open, Error *error);

// While a maze is on its way, going back only cancels it.
bool maze_switching_go_back(Game *game, Error *error);
void maze_switching_forget_last(Game *game);

// Makes the current maze and run the last. The caller must put others in their place.
void maze_switching_keep_as_last(Game *game);
