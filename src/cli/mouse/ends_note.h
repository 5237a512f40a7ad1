// Programs written for mms take the places of the start and the goal for granted.
#pragma once

#include "open/open_maze.h"

// Says how to move the ends, if the start is not where they expect it.
void ends_note_print(const OpenMaze *maze);
