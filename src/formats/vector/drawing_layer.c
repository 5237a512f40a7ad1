#include "formats/vector/drawing_layer.h"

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
    case LAYER_MUD:
        return here->rough;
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
    const DrawingLayer layer = grid == GRID_SQUARE && drawing->thick ? LAYER_FLOOR : trace->layer;
    const int32_t slant = grid == GRID_HEX;
    const Direction before = grid_turn(grid, corner, -1);
    return has_strip(drawing, layer, cell, before) || has_strip(drawing, layer, cell, corner) ||
           has_strip(drawing, layer, grid_neighbour(grid, cell, before),
                     grid_turn(grid, corner, slant)) ||
           has_strip(drawing, layer, grid_neighbour(grid, cell, corner),
                     grid_turn(grid, before, -slant));
}
