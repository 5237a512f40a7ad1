#include "formats/vector/drawing_lines.h"

#include "base/memory.h"
#include "formats/vector/drawing_geometry.h"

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
    const Drawing *drawing;
    SegmentMerger merger;
    int32_t *heights; // for each column, the length so far of the wall on its left
} WallTrace;

static bool has_line(const Drawing *drawing, Cell cell, Direction side) {
    return drawing_has_wall(drawing, cell, side) &&
           !(drawing_cell(drawing, cell)->filled &&
             drawing_cell(drawing, grid_neighbour(drawing->grid, cell, side))->filled);
}

// Traces the walls along the top of row `y` from left to right, so that the zigzag of a hex row is
// one continuous path.
static void trace_tops(WallTrace *trace, int64_t y) {
    const Drawing *drawing = trace->drawing;
    const Direction first = grid_opposite(drawing->grid, EAST) + 1;
    for (Cell cell = {drawing->area.x - 1, y}; cell.x <= drawing->area.x + drawing->area.width;
         cell.x++) {
        for (Direction side = first; side < grid_directions(drawing->grid); side++) {
            if (has_line(drawing, cell, side)) {
                join(&trace->merger, drawing_edge(drawing, cell, side), side);
            }
        }
    }
    flush(&trace->merger);
}

// A vertical run of wall is emitted on reaching the row below its end. In a hex maze every run is
// one edge long.
static void trace_vertical_walls(WallTrace *trace, int64_t y) {
    const Drawing *drawing = trace->drawing;
    const SegmentVisitor visitor = trace->merger.visitor;
    const Direction west = grid_opposite(drawing->grid, EAST);
    for (int64_t column = 0; column <= drawing->area.width; column++) {
        const int64_t x = drawing->area.x + column;
        const bool stands = has_line(drawing, (Cell){x, y}, west);
        int32_t *height = &trace->heights[column];
        if (*height > 0 && (!stands || !drawing->lattice.is_rectilinear)) {
            visitor.visit(visitor.context,
                          (Segment){drawing_edge(drawing, (Cell){x, y - *height}, west).to,
                                    drawing_edge(drawing, (Cell){x, y - 1}, west).from, 0});
            *height = 0;
        }
        *height += stands;
    }
}

static void trace_row(void *context, int64_t y) {
    trace_vertical_walls(context, y);
    trace_tops(context, y);
}

bool drawing_trace_walls(Drawing *drawing, SegmentVisitor visitor, Error *error) {
    WallTrace trace = {drawing,
                       {visitor, .heading = NO_DIRECTION},
                       memory_zeroed((uint64_t)drawing->area.width + 1, sizeof *trace.heights)};
    const bool ok =
        trace.heights ? drawing_sweep(drawing, trace_row, &trace, error) : FAIL_NO_MEMORY(error);
    free(trace.heights);
    return ok;
}

typedef struct {
    const Drawing *drawing;
    SegmentMerger merger;
} RouteTrace;

// The next centre or, where the route leaves the drawing, the outer face of the wall.
static Vec2d next_stop(const Drawing *drawing, Cell cell, Direction way, bool through_opening) {
    const Cell next = grid_neighbour(drawing->grid, cell, way);
    if (!through_opening && rect_contains(drawing->area, next)) {
        return drawing_centre(drawing, next);
    }
    const double beyond = drawing->opens_ends ? drawing_wall_thickness(drawing) : 0;
    return vec2d_add_scaled(drawing_centre(drawing, cell), drawing_outward(drawing, cell, way),
                            (drawing_pitch(drawing) + beyond) / 2);
}

static void trace_waypoint(void *context, Waypoint waypoint) {
    RouteTrace *trace = context;
    const Drawing *drawing = trace->drawing;
    const Cell cell = waypoint.cell;
    const Vec2d centre = drawing_centre(drawing, cell);

    const bool first = waypoint.back == NO_DIRECTION;
    const Direction back = first ? drawing_door(drawing, cell, END_START) : waypoint.back;
    if (back != NO_DIRECTION &&
        (first || !rect_contains(drawing->area, grid_neighbour(drawing->grid, cell, back)))) {
        join(&trace->merger, (Segment){next_stop(drawing, cell, back, first), centre, 0},
             grid_opposite(drawing->grid, back));
    }
    const bool last = waypoint.onward == NO_DIRECTION;
    const Direction onward = last ? drawing_door(drawing, cell, END_GOAL) : waypoint.onward;
    if (onward != NO_DIRECTION) {
        join(&trace->merger, (Segment){centre, next_stop(drawing, cell, onward, last), 0}, onward);
    }
}

bool drawing_trace_route(const Drawing *drawing, SegmentVisitor visitor, Error *error) {
    RouteTrace trace = {drawing, {visitor, .heading = NO_DIRECTION}};
    ProgressRange range = drawing_progress(drawing);
    const bool ok =
        export_write_route(drawing->export, (RouteVisitor){trace_waypoint, &trace, NULL},
                           progress_in_range(&range), error);
    flush(&trace.merger);
    return ok;
}
