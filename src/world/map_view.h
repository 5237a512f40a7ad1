// Which part of the maze a map shows, how large, and where on the screen.
#pragma once

#include "maze/geometry.h"
#include "maze/source.h"
#include "world/screen.h"

typedef struct {
    Grid grid;
    Box box;
    int32_t level;   // it shows blocks of 2^level cells a side, as though they were cells
    Position centre; // among those blocks
    float pixels_a_unit;
} MapView;

MapView map_view_mini(const Source *source, Position player, Screen screen);

// The whole maze or, `zoom` doublings closer, the part round the player. With `over_panels`, it
// leaves room for them underneath.
MapView map_view_full(const Source *source, Position player, int32_t zoom, bool over_panels,
                      Screen screen);

// The blocks that it needs, beginning at an even row.
Rect map_view_area(const MapView *view);

// Where a place in the maze is on the screen, be it inside the box or not.
Point map_view_pixel(const MapView *view, Position position);
