// The layers of a drawing. The plane is cut into pieces that do not overlap: a room in each
// cell, a strip along each edge and a post at each corner. A layer is a choice among those pieces.
#pragma once

#include "formats/vector/drawing.h"

typedef enum {
    LAYER_WALLS,
    LAYER_SOLID_CELLS, // this and the next are whole cells, with no strips or posts
    LAYER_GROUND,      // the flood, and any mud that it does not reach
} DrawingLayer;

// What a piece is made of; 0 is nothing. Only the ground has more than one shade.
enum { SHADE_PLAIN = 1, SHADE_FLOOD = 2, SHADE_COUNT = SHADE_FLOOD + 64 };

// Either function may be NULL.
typedef struct {
    void (*piece)(void *context, const Polygon *polygon, uint8_t shade);
    void (*side)(void *context, Segment side); // of the whole layer, running clockwise round it
    void *context;
} PieceVisitor;

typedef struct {
    Drawing *drawing;
    DrawingLayer layer;
    double inset; // half the width of a strip; 0 means rooms only
    PieceVisitor visitor;
} LayerTrace;

// The shade of a cell's room in the layer, or 0 if the room is not a part of it.
uint8_t layer_room(const LayerTrace *trace, Cell cell);

// Strips and posts are only in LAYER_WALLS. There is a strip wherever drawing_has_wall().
bool layer_has_post(const LayerTrace *trace, Cell cell, Direction corner);
