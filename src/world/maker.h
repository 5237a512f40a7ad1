// Makes or opens a maze on a worker, so that the window stays alive meanwhile.
#pragma once

#include "base/pool.h"
#include "world/saved_maze.h"

typedef struct Maker Maker;

Maker *maker_start(Pool *pool, const Recipe *recipe, Error *error);
Maker *maker_open_file(Pool *pool, const char *path, Error *error);
Maker *maker_open_saved(Pool *pool, const SavedMaze *saved, Error *error);
Maker *maker_move_ends(Pool *pool, const OpenMaze *maze, MovedEnds moved, Error *error);
bool maker_is_done(const Maker *maker, bool wait);

// Each of these ends the maker. Only one that is done can hand over its maze.
// If it has rebuilt a mask, that joins `masks`.
bool maker_hand_over(Maker *maker, OpenMaze *maze, RebuiltMask **masks, Error *error);
void maker_abandon(Maker *maker);
