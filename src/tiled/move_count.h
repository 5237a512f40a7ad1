// The length of a tiled maze's route, a region at a time and on several threads.
#pragma once

#include "generate/recipe.h"
#include "maze/sweep.h"

// The sweep's source must be that of the tiled `recipe`, though its ends may have moved.
bool tiled_count_moves(const Recipe *recipe, Sweep sweep, uint64_t *moves, Error *error);
