// A DrawTarget that paints palette indices. All its strokes have round ends. The result at a pixel
// depends only on the paths near it, so a picture can be painted in tiles.
#pragma once

#include "formats/vector/path.h"

typedef struct {
    Rect pixels; // the only ones to paint, in the whole picture's coordinates
    uint8_t *indices;
    int64_t pitch; // bytes from one row of `indices` to the next
    Vec2d origin;  // where the drawing's 0,0 lies in the picture
    double zoom;   // pixels to a unit of the drawing
} Rasteriser;

void rasteriser_draw(void *context, const Brush *brush, const DrawCommand *steps, size_t count);
