// Finds the doors that have been shut by a loop drawn round their outside, as people do so that
// their own programs cannot go round the maze.
#pragma once

#include "formats/picture_reading/photo/tile_map.h"

enum { MOST_POUCHES = 4 };

typedef struct {
    TileIndex tiles[MOST_POUCHES];
    int32_t count; // 0 if there are more than that
} Pouches;

// Fails only for want of memory.
bool pouches_find(const TileMap *map, Pouches *pouches);
