#include "formats/vector/drawing_polygons.h"

#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_hexes.h"
#include "formats/vector/drawing_squares.h"

bool drawing_trace_layer(Drawing *drawing, DrawingLayer layer, PieceVisitor visitor, Error *error) {
    LayerTrace trace = {drawing, layer,
                        layer < LAYER_SOLID_CELLS ? drawing_wall_thickness(drawing) / 2 : 0,
                        visitor};
    return drawing->grid == GRID_HEX ? layer_trace_hexes(&trace, error)
                                     : layer_trace_squares(&trace, error);
}
