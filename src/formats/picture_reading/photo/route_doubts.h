// Looks for the places where the route depends on a close decision between wall and floor.
//
// A wall that has been missed always gives a short cut: there is another way between its two sides.
// So the route is compared with one that avoids everything doubtful. If there is such a route, the
// short cut is walled up.
#pragma once

#include "formats/picture_reading/photo/tile_ends.h"

typedef enum {
    DOUBT_NONE,
    DOUBT_HALF_WALL,  // among square cells, a wall that is only partly drawn was taken for none
    DOUBT_FAINT_WALL, // a faint line was taken for a wall, and the route goes round it
    DOUBT_CRACK,      // so was a wall with a narrow gap in it
    DOUBT_CROSSING,   // the only route crosses a faint line
    DOUBT_SQUEEZE,    // the only route goes through a narrow gap
} DoubtKind;

typedef struct {
    DoubtKind kind; // the gravest that was found
    Vec2d at;       // in the wall image
} RouteDoubt;

// The ends must be joined, and stay so. Fails only for want of memory.
bool route_doubts_settle(TileMap *map, const TileEnds *ends, RouteDoubt *doubt);
