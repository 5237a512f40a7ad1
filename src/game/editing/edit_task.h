// Makes the next version of a maze. A source never changes once it is shared, so this edits a copy,
// on a worker unless the maze is small.
#pragma once

#include "game/game_maze.h"
#include "maze/edit.h"

typedef struct EditTask EditTask;

// Takes over the edits and leaves the list empty, unless it fails.
EditTask *edit_task_start(Pool *pool, const OpenMaze *maze, EditList *edits, Error *error);
bool edit_task_is_done(const EditTask *task, bool wait);

// Each of these ends the task. The first needs one that is done, and gives the new version, or NULL
// if the edits changed nothing. It has no gates or pursuer, which were placed for the old walls.
bool edit_task_finish(EditTask *task, GameMaze **version, Error *error);
void edit_task_abandon(EditTask *task);
