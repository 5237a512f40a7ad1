#include "formats/vector/plan_lines.h"

#include "base/memory.h"
#include "formats/vector/plan_geometry.h"

#include <stdlib.h>

// Holds a segment back, in case the next one carries straight on from it.
typedef struct {
    SegmentVisitor visitor;
    Segment run;
    Direction heading; // NO_DIRECTION when nothing is held
} SegmentMerger;

static void flush(SegmentMerger *merger) {
    if (merger->heading != NO_DIRECTION) {
        merger->visitor.visit(merger->visitor.context, merger->run);
    }
    merger->heading = NO_DIRECTION;
}

static void join(SegmentMerger *merger, Segment segment, Direction heading) {
    if (heading != merger->heading || !vec2d_equal(merger->run.to, segment.from)) {
        flush(merger);
        merger->run.from = segment.from;
        merger->heading = heading;
    }
    merger->run.to = segment.to;
}

typedef struct {
    const FloorPlan *plan;
    SegmentMerger merger;
    int32_t *heights; // for each column, the length so far of the wall on its left
} WallTrace;

static bool has_line(const FloorPlan *plan, Cell cell, Direction side) {
    return plan_has_wall(plan, cell, side) &&
           !(plan_cell(plan, cell)->filled &&
             plan_cell(plan, grid_neighbour(plan->grid, cell, side))->filled);
}

// Traces the walls along the top of row `y` from left to right, so that the zigzag of a hex row is
// one continuous path.
static void trace_tops(WallTrace *trace, int64_t y) {
    const FloorPlan *plan = trace->plan;
    const Direction first = grid_opposite(plan->grid, EAST) + 1;
    for (Cell cell = {plan->area.x - 1, y}; cell.x <= plan->area.x + plan->area.width; cell.x++) {
        for (Direction side = first; side < grid_directions(plan->grid); side++) {
            if (has_line(plan, cell, side)) {
                join(&trace->merger, plan_edge(plan, cell, side), side);
            }
        }
    }
    flush(&trace->merger);
}

// A vertical run of wall is emitted on reaching the row below its end. In a hex maze every run is
// one edge long.
static void trace_vertical_walls(WallTrace *trace, int64_t y) {
    const FloorPlan *plan = trace->plan;
    const SegmentVisitor visitor = trace->merger.visitor;
    const Direction west = grid_opposite(plan->grid, EAST);
    for (int64_t column = 0; column <= plan->area.width; column++) {
        const int64_t x = plan->area.x + column;
        const bool stands = has_line(plan, (Cell){x, y}, west);
        int32_t *height = &trace->heights[column];
        if (*height > 0 && (!stands || plan->grid == GRID_HEX)) {
            visitor.visit(visitor.context,
                          (Segment){plan_edge(plan, (Cell){x, y - *height}, west).to,
                                    plan_edge(plan, (Cell){x, y - 1}, west).from});
            *height = 0;
        }
        *height += stands;
    }
}

static void trace_row(void *context, int64_t y) {
    trace_vertical_walls(context, y);
    trace_tops(context, y);
}

bool plan_trace_walls(FloorPlan *plan, SegmentVisitor visitor, Error *error) {
    WallTrace trace = {plan,
                       {visitor, .heading = NO_DIRECTION},
                       memory_zeroed((uint64_t)plan->area.width + 1, sizeof *trace.heights)};
    const bool ok =
        trace.heights ? plan_sweep(plan, trace_row, &trace, error) : FAIL_NO_MEMORY(error);
    free(trace.heights);
    return ok;
}

typedef struct {
    const FloorPlan *plan;
    SegmentMerger merger;
} RouteTrace;

// The next centre or, where the route leaves the plan, the outer face of the wall.
static Vec2d next_stop(const FloorPlan *plan, Cell cell, Direction way, bool through_opening) {
    const Cell next = grid_neighbour(plan->grid, cell, way);
    if (!through_opening && rect_contains(plan->area, next)) {
        return plan_centre(plan, next);
    }
    const double beyond = plan->opens_ends ? plan_wall_thickness(plan) : 0;
    return vec2d_add_scaled(plan_centre(plan, cell), plan_outward(plan, cell, way),
                            (plan_pitch(plan) + beyond) / 2);
}

static void trace_waypoint(void *context, Waypoint waypoint) {
    RouteTrace *trace = context;
    const FloorPlan *plan = trace->plan;
    const Cell cell = waypoint.cell;
    const Vec2d centre = plan_centre(plan, cell);

    const bool first = waypoint.back == NO_DIRECTION;
    const Direction back = first ? plan_entrance(plan, cell) : waypoint.back;
    if (back != NO_DIRECTION &&
        (first || !rect_contains(plan->area, grid_neighbour(plan->grid, cell, back)))) {
        join(&trace->merger, (Segment){next_stop(plan, cell, back, first), centre},
             grid_opposite(plan->grid, back));
    }
    const bool last = waypoint.onward == NO_DIRECTION;
    const Direction onward = last ? plan_exit(plan, cell) : waypoint.onward;
    if (onward != NO_DIRECTION) {
        join(&trace->merger, (Segment){centre, next_stop(plan, cell, onward, last)}, onward);
    }
}

bool plan_trace_route(const FloorPlan *plan, SegmentVisitor visitor, Error *error) {
    RouteTrace trace = {plan, {visitor, .heading = NO_DIRECTION}};
    ProgressRange range = plan_progress(plan);
    const bool ok = export_write_route(plan->export, (RouteVisitor){trace_waypoint, &trace, NULL},
                                       progress_in_range(&range), error);
    flush(&trace.merger);
    return ok;
}
