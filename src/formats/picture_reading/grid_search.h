// The grid tracer: finds the exact blocks or cells of a clean, upright drawing of a square maze.
#pragma once

#include "formats/picture_reading/candidate.h"

// Fails only for want of memory. The caller destroys `best->file` either way.
bool grid_search_read(const Raster *raster, ReadResult *best, Error *error);
