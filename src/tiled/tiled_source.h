// The source for a maze that is worked out from its seed, a window at a time.
#pragma once

#include "generate/recipe.h"
#include "maze/source.h"

// It takes no time, whatever the size. The recipe must have been checked.
Source *tiled_source_create(const Recipe *recipe, Error *error);
