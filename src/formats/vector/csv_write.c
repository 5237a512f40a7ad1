// Writes the walls as segments: their middles or, in the block style, their faces.
#include "formats/vector/drawing_lines.h"
#include "formats/vector/drawing_polygons.h"
#include "formats/vector/string_builder.h"

static const DrawingRules rules = {"a CSV file", .most_cells = 1 << 28, .longest_side = 1 << 20,
                                   .bytes_a_cell = {8, 55}};

typedef struct {
    Output *output;
    const char *ending; // of each row
} Rows;

static void write_row(void *context, Segment segment) {
    const Rows *rows = context;
    StringBuilder row = {0};
    string_builder_add(&row, "", segment.from.x);
    string_builder_add(&row, ",", segment.from.y);
    string_builder_add(&row, ",", segment.to.x);
    string_builder_add(&row, ",", segment.to.y);
    string_builder_write(&row, rows->ending, rows->output);
}

static bool write_rows(Drawing *drawing, Output *output, Error *error) {
    const bool with_route = drawing->export->with_route;
    output_print(output, "x1,y1,x2,y2%s\n", with_route ? ",kind" : "");
    Rows walls = {output, with_route ? ",wall\n" : "\n"};
    const bool ok = drawing->thick
                        ? drawing_trace_layer(drawing, LAYER_WALLS,
                                              (PieceVisitor){NULL, write_row, &walls}, error)
                        : drawing_trace_walls(drawing, (SegmentVisitor){write_row, &walls}, error);
    return ok && drawing_trace_route(
                     drawing, (SegmentVisitor){write_row, &(Rows){output, ",route\n"}}, error);
}

bool csv_forecast(const Export *export, double *bytes, Error *error) {
    return drawing_forecast(export, &rules, bytes, error);
}

bool csv_write(const Export *export, Output *output, Error *error) {
    Drawing drawing;
    const bool ok = drawing_create(&drawing, export, &rules, output, error) &&
                    write_rows(&drawing, output, error);
    drawing_destroy(&drawing);
    return ok;
}
