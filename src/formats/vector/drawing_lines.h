// The walls and the route of a drawing as lines, with each straight run in one piece.
#pragma once

#include "formats/vector/drawing.h"

// Visits the centre line of each wall, in one sweep. Of solid blocks it visits only the outline.
bool drawing_trace_walls(Drawing *drawing, SegmentVisitor visitor, Error *error);

// Visits the route from centre to centre of its cells, out through any openings, and cut off at the
// area's border. It visits nothing unless the export has a route.
bool drawing_trace_route(const Drawing *drawing, SegmentVisitor visitor, Error *error);
