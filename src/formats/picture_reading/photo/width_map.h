// How far each pixel is from the edge of a shape, and from that, how wide the shape's strokes are.
// Leptonica's distances go only along the axes or diagonals, so they make a round room 29% narrower
// or a sloping corridor 41% wider than it is.
#pragma once

#include "formats/picture_reading/photo/image.h"

typedef struct {
    Rect box;
    uint16_t *steps; // chamfer distances, for the pixels of the box and a ring round it
} WidthMap;

// The shape is the pixels of `box` that have this `value` in the mask. Release `steps` with free().
bool width_map_measure(const Pix *mask, bool value, Rect box, WidthMap *map);

// The width of the largest disc round a pixel that fits in the shape; 0 outside the shape or box.
double width_map_at(const WidthMap *map, Cell pixel);

// The 10th, 50th and 85th percentiles.
typedef struct {
    double narrow, usual, wide; // in pixels; 0 if the shape has no strokes
} StrokeWidths;

// Takes the widths along the middles of the strokes. They count by their length or, with `by_area`,
// by the area that they cover.
StrokeWidths width_map_strokes(const WidthMap *map, bool by_area);
