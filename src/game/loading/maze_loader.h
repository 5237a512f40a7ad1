// Makes or opens a maze on a worker, so that the window stays alive meanwhile.
#pragma once

#include "base/pool.h"
#include "game/loading/saved_maze.h"

typedef struct MazeLoader MazeLoader;

MazeLoader *maze_loader_generate(Pool *pool, const Recipe *recipe, Error *error);
MazeLoader *maze_loader_empty_room(Pool *pool, const Recipe *recipe, Error *error);
MazeLoader *maze_loader_open_file(Pool *pool, const char *path, Error *error);
MazeLoader *maze_loader_open_saved(Pool *pool, const SavedMaze *saved, Error *error);
MazeLoader *maze_loader_move_ends(Pool *pool, const OpenMaze *maze, MovedEnds moved, Error *error);
bool maze_loader_is_done(const MazeLoader *loader, bool wait);

// Each of these ends the loader. The first needs one that is done, and hands over its maze.
// If it has rebuilt a mask, that joins `masks`.
bool maze_loader_finish(MazeLoader *loader, OpenMaze *maze, RebuiltMask **masks, Error *error);
void maze_loader_abandon(MazeLoader *loader);
