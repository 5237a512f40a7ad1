// The walls and the route of a plan as lines, with each straight run in one piece.
#pragma once

#include "formats/vector/plan.h"

// Visits the centre line of each wall, in one sweep. Of solid blocks it visits only the outline.
bool plan_trace_walls(FloorPlan *plan, SegmentVisitor visitor, Error *error);

// Visits the route from centre to centre of its cells, out through any openings, and cut off at the
// area's border. It visits nothing unless the export has a route.
bool plan_trace_route(const FloorPlan *plan, SegmentVisitor visitor, Error *error);
