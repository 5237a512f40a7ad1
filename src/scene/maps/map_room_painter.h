// How rooms are drawn on a map: floors, routes, the trail, walls, stairs and bridges.
#pragma once

#include "scene/maps/map_picture.h"

typedef enum { GROUND_NONE, GROUND_UNKNOWN, GROUND_PLAIN, GROUND_ROUGH } Ground;

// All that can change about how a room is drawn. It has no padding, so it compares as bytes.
typedef struct {
    Colour tint;
    uint8_t route, found;   // signs of maze/observer.h
    uint8_t crossed, walls; // each a DirectionSet
    uint8_t ground;         // a Ground
    bool highlighted;
} RoomLook;

struct MapRoom {
    Room room;       // measured from its tile's corner
    CellIndex index; // a stairwell has its stair's
    RoomLook look;
};

// Paints all of a tile from its rooms.
void map_room_painter_paint(const MapView *view, MapTile *tile);
