// Programs written for mms take the places of the start and the goal for granted.
#pragma once

#include "cli/options/options.h"

// Says how to move the ends, if the start is not where they expect it. The ends of a level or a
// daily maze cannot be moved, so there it says nothing.
void ends_note_print(const Options *options, const OpenMaze *maze);
