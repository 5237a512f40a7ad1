#include "formats/vector/plan_polygons.h"

#include "formats/vector/plan_geometry.h"
#include "formats/vector/plan_hexes.h"
#include "formats/vector/plan_squares.h"

bool plan_trace_layer(FloorPlan *plan, PlanLayer layer, PieceVisitor visitor, Error *error) {
    LayerTrace trace = {plan, layer, layer < LAYER_SOLID_CELLS ? plan_wall_thickness(plan) / 2 : 0,
                        visitor};
    return plan->grid == GRID_HEX ? layer_trace_hexes(&trace, error)
                                  : layer_trace_squares(&trace, error);
}
