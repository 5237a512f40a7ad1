// Writes the walls as segments: their middles or, in the block style, their faces.
#include "formats/rooms/room_lines.h"
#include "formats/vector/drawing_lines.h"
#include "formats/vector/drawing_polygons.h"
#include "formats/vector/segment_joining.h"
#include "formats/vector/string_builder.h"

static const DrawingRules rules = {"a CSV file", .most_cells = 1 << 28, .longest_side = 1 << 20,
                                   .bytes_a_cell = {8, 55, 70}};

#define ARC_TOLERANCE 0.002 // cell edges

typedef struct {
    Output *output;
    const char *kind; // the fifth column with its comma, or empty
    bool has_levels;
    int32_t level;
} Rows;

static void write_row(void *context, Segment segment) {
    const Rows *rows = context;
    StringBuilder row = {0};
    string_builder_add(&row, "", segment.from.x);
    string_builder_add(&row, ",", segment.from.y);
    string_builder_add(&row, ",", segment.to.x);
    string_builder_add(&row, ",", segment.to.y);
    string_builder_add_text(&row, rows->kind);
    if (rows->has_levels) {
        string_builder_add(&row, ",", rows->level);
    }
    string_builder_write(&row, "\n", rows->output);
}

static bool write_lattice(Drawing *drawing, Rows *rows, Error *error) {
    const bool ok = drawing->thick
                        ? drawing_trace_layer(drawing, LAYER_WALLS,
                                              (PieceVisitor){NULL, write_row, rows}, error)
                        : drawing_trace_walls(drawing, (SegmentVisitor){write_row, rows}, error);
    rows->kind = ",route";
    return ok && drawing_trace_route(drawing, (SegmentVisitor){write_row, rows}, error);
}

static void write_in_pieces(void *rows, Segment segment) {
    segment_flatten(segment, ARC_TOLERANCE, (SegmentVisitor){write_row, rows});
}

typedef struct {
    const RoomDrawing *drawing;
    Rows *rows;
    SegmentRun route;
} RoomRows;

static bool write_walls(void *context, RoomBatch batch, Error *error) {
    const RoomRows *self = context;
    self->rows->level = plan_level(self->drawing->plan, batch.cells[0]);
    return room_join_walls(self->drawing, batch, (SegmentVisitor){write_in_pieces, self->rows},
                           error);
}

static void write_waypoint(void *context, Waypoint waypoint) {
    RoomRows *self = context;
    const int32_t level = plan_level(self->drawing->plan, waypoint.cell);
    if (level != self->rows->level) {
        segment_run_flush(&self->route);
        self->rows->level = level;
    }
    room_visit_route(self->drawing, waypoint, (SegmentVisitor){segment_run_add, &self->route});
}

static bool write_rooms(const RoomDrawing *drawing, Rows *rows, Error *error) {
    RoomRows self = {drawing, rows, {.visitor = {write_in_pieces, rows}}};
    ProgressRange walls = {drawing->export->progress, 0, 0.9};
    ProgressRange route = {drawing->export->progress, walls.to, 1};
    bool ok = room_visit_batches(drawing, (RoomBatchVisitor){write_walls, &self},
                                 progress_in_range(&walls), error);
    rows->kind = ",route";
    ok = ok && export_write_route(drawing->export, (RouteVisitor){write_waypoint, &self, NULL},
                                  progress_in_range(&route), error);
    segment_run_flush(&self.route);
    return ok;
}

static bool write_rows(Drawing *drawing, Output *output, Error *error) {
    const bool with_route = drawing->export->with_route;
    Rows rows = {output, with_route ? ",wall" : "",
                 .has_levels = drawing->export->source->plan->levels > 1};
    output_print(output, "x1,y1,x2,y2%s%s\n", with_route ? ",kind" : "",
                 rows.has_levels ? ",z" : "");
    return drawing_is_of_rooms(drawing) ? write_rooms(&drawing->rooms, &rows, error)
                                        : write_lattice(drawing, &rows, error);
}

bool csv_forecast(const Export *export, double *bytes, Error *error) {
    if (export->style == STYLE_BLOCKS && !plan_is_lattice(export->source->plan)) {
        return FAIL(error, "a CSV file has the faces of thick walls only for a flat square or hex "
                           "maze; use --style lines, or write an .obj");
    }
    return drawing_forecast(export, &rules, bytes, error);
}

bool csv_write(const Export *export, Output *output, Error *error) {
    Drawing drawing;
    const bool ok = drawing_create(&drawing, export, &rules, output, error) &&
                    write_rows(&drawing, output, error);
    drawing_destroy(&drawing);
    return ok;
}
