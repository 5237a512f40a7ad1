// The walls and the route of a plan as lines, with each straight run in one piece.
#pragma once

#include "formats/vector/plan.h"

// Along the middle of each wall, in one sweep. Of solid tiles, only the outline.
bool plan_trace_walls(FloorPlan *plan, SegmentVisitor visitor, Error *error);

// From centre to centre, out through any openings, and cut off at the area's border. There is
// nothing unless the export has a route.
bool plan_trace_route(const FloorPlan *plan, SegmentVisitor visitor, Error *error);
