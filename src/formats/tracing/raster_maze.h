// Finds the maze in a decoded picture, of whatever file format.
#pragma once

#include "formats/format.h"
#include "formats/tracing/raster.h"

// Messages call the picture `name`.
bool raster_maze_read(const Raster *raster, const char *name, MazeFile *file, Error *error);
