// The best time in each maze, a small file apiece, so that two games at once lose none.
#pragma once

#include "world/visit.h"

// Gives a finished visit the time that it had to beat, and keeps its own if that is better and it
// had no help. Fails with whatever the player should be told.
bool best_time_settle(Visit *visit, Error *error);
