#include "formats/vector/plan_layer.h"

static uint8_t ground_shade(const FloorPlan *plan, Cell cell) {
    const Export *export = plan->export;
    const PlanCell *here = plan_cell(plan, cell);
    const uint8_t flood = export->flood && here->inside
                              ? export->flood[maze_index(source_cells(export->source), cell)]
                              : 0;
    return flood ? (uint8_t)(SHADE_FLOOD + flood * (SHADE_COUNT - SHADE_FLOOD) / 256) : here->rough;
}

uint8_t layer_room(const LayerTrace *trace, Cell cell) {
    const PlanCell *here = plan_cell(trace->plan, cell);
    switch (trace->layer) {
    case LAYER_FLOOR:
        return here->inside;
    case LAYER_MUD:
        return here->rough;
    case LAYER_GROUND:
        return ground_shade(trace->plan, cell);
    default:
        return here->filled;
    }
}

static bool has_strip(const FloorPlan *plan, PlanLayer layer, Cell cell, Direction side) {
    return layer == LAYER_WALLS
               ? plan_has_wall(plan, cell, side)
               : plan_cell(plan, cell)->inside ||
                     plan_cell(plan, grid_neighbour(plan->grid, cell, side))->inside;
}

bool layer_has_strip(const LayerTrace *trace, Cell cell, Direction side) {
    return has_strip(trace->plan, trace->layer, cell, side);
}

bool layer_has_post(const LayerTrace *trace, Cell cell, Direction corner) {
    const FloorPlan *plan = trace->plan;
    const Grid grid = plan->grid;
    // Square blocks have a post at every corner, even one that no wall reaches.
    const PlanLayer layer = grid == GRID_SQUARE && plan->thick ? LAYER_FLOOR : trace->layer;
    const int32_t slant = grid == GRID_HEX;
    const Direction before = grid_turn(grid, corner, -1);
    return has_strip(plan, layer, cell, before) || has_strip(plan, layer, cell, corner) ||
           has_strip(plan, layer, grid_neighbour(grid, cell, before),
                     grid_turn(grid, corner, slant)) ||
           has_strip(plan, layer, grid_neighbour(grid, cell, corner),
                     grid_turn(grid, before, -slant));
}
