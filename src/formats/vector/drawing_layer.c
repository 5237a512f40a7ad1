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
    return trace->layer == LAYER_GROUND ? ground_shade(trace->drawing, cell)
                                        : drawing_cell(trace->drawing, cell)->filled;
}

// Square blocks have a post at every corner of a cell, even one that no wall reaches.
static bool needs_posts(const Drawing *drawing, Cell cell, Direction side) {
    return drawing_has_blocks(drawing)
               ? drawing_cell(drawing, cell)->inside ||
                     drawing_cell(drawing, grid_neighbour(drawing->grid, cell, side))->inside
               : drawing_has_wall(drawing, cell, side);
}

bool layer_has_post(const LayerTrace *trace, Cell cell, Direction corner) {
    const Drawing *drawing = trace->drawing;
    const Grid grid = drawing->grid;
    const PostSides sides = post_sides(grid, corner);
    return needs_posts(drawing, cell, sides.before) || needs_posts(drawing, cell, sides.after) ||
           needs_posts(drawing, grid_neighbour(grid, cell, sides.before), sides.beyond_before) ||
           needs_posts(drawing, grid_neighbour(grid, cell, sides.after), sides.beyond_after);
}
