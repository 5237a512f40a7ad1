// The source for a maze whose cells stay in their .maze file. Routes come from its recipe if that
// is tiled, and otherwise from a search of a copy in memory, if that fits.
#pragma once

#include "formats/format.h"
#include "generate/recipe.h"

// Takes `dotmaze` and the ends out of `file`. `recipe` may be NULL.
Source *disk_source_create(MazeFile *file, const Recipe *recipe, Error *error);
