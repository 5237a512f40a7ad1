// Turns a layer of a drawing, such as its thick walls, into polygons and their outline.
#pragma once

#include "formats/vector/drawing_layer.h"

// Sweeps the drawing once. On a square grid, pieces are merged into rectangles, and sides into
// runs.
bool drawing_trace_layer(Drawing *drawing, DrawingLayer layer, PieceVisitor visitor, Error *error);
