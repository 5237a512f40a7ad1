#include "formats/vector/drawing_polygons.h"

#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_hexes.h"
#include "formats/vector/drawing_squares.h"

bool drawing_trace_layer(Drawing *drawing, DrawingLayer layer, PieceVisitor visitor, Error *error) {
    LayerTrace trace = {drawing, layer,
                        layer == LAYER_WALLS ? drawing_wall_thickness(drawing) / 2 : 0, visitor};
    static bool (*const tracers[GRID_COUNT])(LayerTrace *, Error *) = {
        [GRID_SQUARE] = layer_trace_squares, [GRID_HEX] = layer_trace_hexes};
    assert(!drawing_is_of_rooms(drawing));
    return tracers[drawing->grid](&trace, error);
}
