// Paints polygons and smooth lines on one tile of a map's picture. Points are in the plan's units,
// from the tile's top left corner, and widths are in pixels.
#pragma once

#include "canvas/colour.h"
#include "maze/room.h"

enum { MAP_TILE_SIDE = 64, MAP_TILE_PIXELS = MAP_TILE_SIDE * MAP_TILE_SIDE };

typedef struct {
    Colour *pixels; // row by row
    float pixels_a_unit;
    bool has_strokes;
    uint8_t strokes[MAP_TILE_PIXELS]; // how much of each pixel they cover
} MapRaster;

// Rooms that share a side leave no pixel out, and paint none twice.
void map_raster_fill(MapRaster *raster, const Room *room, Colour colour);

// Strokes have round ends. They gather until they are given a colour, so that they join smoothly.
void map_raster_stroke(MapRaster *raster, Edge edge, float width);
void map_raster_colour_strokes(MapRaster *raster, Colour colour);
