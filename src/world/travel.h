// Going to another maze, or to another place in this one. A fault is a notice, and changes nothing.
#pragma once

#include "world/game.h"

// The latest of these wins over a maze that is still on its way.
void travel_to_recipe(Game *game, const Recipe *recipe);
void travel_to_file(Game *game, const char *path); // or to a maze ID
void travel_to_saved_maze(Game *game, const SavedMaze *saved);
void travel_move_ends(Game *game, MovedEnds moved);
void travel_carve_from(Game *game, Cell origin);

// Replaces the run in this maze by one that goes on from the bookmark, and takes over its trail.
bool travel_resume(Game *game, Bookmark *bookmark, Error *error);

void travel_to_new_seed(Game *game);
void travel_to_larger_maze(Game *game);
Recipe travel_larger_recipe(const Game *game); // with any seed
void travel_back(Game *game);
void travel_restart(Game *game);
void travel_leap(Game *game, Cell cell);

// Enters the maze that was on its way, if it has come.
void travel_advance(Game *game);
void travel_cancel(Game *game);

// The walls of a new maze come up out of the floor, unless that would spoil a run or a wish.
void travel_raise_walls(Game *game);
