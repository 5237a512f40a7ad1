// Finds the doors that have been shut by a loop drawn round their outside, as people do so that
// their own programs cannot go round the maze.
#pragma once

#include "formats/picture_reading/photo/tile_map.h"

enum { MOST_DOOR_LOOPS = 4 };

typedef struct {
    TileIndex tiles[MOST_DOOR_LOOPS];
    int32_t count; // 0 if there are more than that
} DoorLoops;

// Fails only for want of memory.
bool door_loops_find(const TileMap *map, DoorLoops *loops);
