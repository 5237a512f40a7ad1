// How far the cells are from the start: the furthest of them, and each as a shade for a picture.
#pragma once

#include "maze/source.h"

typedef enum { DISTANCE_IN_COST, DISTANCE_IN_MOVES } DistanceUnit;

// The distance of the furthest cell that can be reached.
bool flood_furthest(const Source *source, DistanceUnit unit, Progress progress, uint64_t *furthest,
                    Error *error);

// A byte for each index of source_cells(), for the caller to free: from 1 at the start to 255 at
// the furthest cell, and 0 for cells that cannot be reached.
uint8_t *flood_shades(const Source *source, Progress progress, Error *error);
