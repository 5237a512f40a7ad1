// Finds the maze in a decoded picture, of whatever file format.
#pragma once

#include "formats/format.h"
#include "formats/picture_reading/raster.h"

// Messages call the picture `name`.
bool grid_search_read(const Raster *raster, const char *name, MazeFile *file, Error *error);
