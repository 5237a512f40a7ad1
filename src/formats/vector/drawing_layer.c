#include "formats/vector/drawing_layer.h"

#include "maze/walls.h"

static uint8_t ground_shade(const Drawing *drawing, Cell cell) {
    const Export *export = drawing->export;
    const DrawingCell *here = drawing_cell(drawing, cell);
    const uint8_t flood = export->flood && here->inside
                              ? export->flood[maze_index(source_cells(export->source), cell)]
                              : 0;
    return flood ? (uint8_t)(SHADE_FLOOD + flood * (SHADE_COUNT - SHADE_FLOOD) / 256) : here->rough;
}

uint8_t layer_room(const LayerTrace *trace, Cell cell) {
    const DrawingCell *here = drawing_cell(trace->drawing, cell);
    switch (trace->layer) {
    case LAYER_FLOOR:
        return here->inside;
    case LAYER_GROUND:
        return ground_shade(trace->drawing, cell);
    default:
        return here->filled;
    }
}

static bool has_strip(const Drawing *drawing, DrawingLayer layer, Cell cell, Direction side) {
    return layer == LAYER_WALLS
               ? drawing_has_wall(drawing, cell, side)
               : drawing_cell(drawing, cell)->inside ||
                     drawing_cell(drawing, grid_neighbour(drawing->grid, cell, side))->inside;
}

bool layer_has_strip(const LayerTrace *trace, Cell cell, Direction side) {
    return has_strip(trace->drawing, trace->layer, cell, side);
}

bool layer_has_post(const LayerTrace *trace, Cell cell, Direction corner) {
    const Drawing *drawing = trace->drawing;
    const Grid grid = drawing->grid;
    // Square blocks have a post at every corner, even one that no wall reaches.
    const DrawingLayer layer = drawing_has_blocks(drawing) ? LAYER_FLOOR : trace->layer;
    const PostSides sides = post_sides(grid, corner);
    return has_strip(drawing, layer, cell, sides.before) ||
           has_strip(drawing, layer, cell, sides.after) ||
           has_strip(drawing, layer, grid_neighbour(grid, cell, sides.before),
                     sides.beyond_before) ||
           has_strip(drawing, layer, grid_neighbour(grid, cell, sides.after), sides.beyond_after);
}
