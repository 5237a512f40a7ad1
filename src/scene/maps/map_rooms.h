// Paints the tiles of a map that is close enough to show walls, room by room.
#pragma once

#include "scene/maps/map_picture.h"

// Lists the rooms that touch a newly placed tile. False means out of memory.
bool map_rooms_gather(const MapPicture *picture, MapTile *tile);

// Paints the tile if it is new, or if any of its rooms looks different. Returns whether it did.
bool map_rooms_paint(const MapPicture *picture, MapTile *tile, MapContent content);
