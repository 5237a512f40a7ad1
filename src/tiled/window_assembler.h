// Puts a window of a tiled maze together from regions, and the doors between them.
#pragma once

#include "tiled/region_cache.h"

// Fills a new window onto the cells of `tier`.
bool assemble_window(RegionCache *cache, int32_t tier, Maze *window, Error *error);
