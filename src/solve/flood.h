// How far each cell is from the start, as a shade for a picture.
#pragma once

#include "maze/source.h"

// A byte for each index of source_cells(), for the caller to free: from 1 at the start to 255 at
// the furthest cell, and 0 for cells that cannot be reached.
uint8_t *flood_shades(const Source *source, Progress progress, Error *error);
