// The length of a tiled maze's route, a region at a time and on several threads.
#pragma once

#include "generate/recipe.h"
#include "maze/source_pass.h"

// `pass.source` must be that of the tiled `recipe`, though its ends may have moved.
bool tiled_count_moves(const Recipe *recipe, SourcePass pass, uint64_t *moves, Error *error);
