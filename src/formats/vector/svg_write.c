// Writes an SVG of plain paths, in a group for each layer. One unit is one block or, given a
// cell size, one millimetre.
#include "formats/export_title.h"
#include "formats/model/cut_outlines.h"
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_paint.h"
#include "formats/vector/string_builder.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

static const DrawingRules rules = {
    "an SVG",           .most_cells = 1 << 24, .longest_side = 1 << 20, .bytes_a_cell = {6, 40, 50},
    .opens_ends = true, .can_be_cut = true};

typedef struct {
    Output *output;
    Extent view;
    double zoom;       // units to a cell's edge
    const char *layer; // whose group is open, or NULL
} Svg;

static Vec2d in_units(const Svg *svg, Vec2d point) {
    return (Vec2d){(point.x - svg->view.least.x) * svg->zoom,
                   (point.y - svg->view.least.y) * svg->zoom};
}

static void write_brush(const Svg *svg, const Brush *brush) {
    if (brush->filled) {
        output_print(svg->output, " fill=\"#%06" PRIx32 "\"", brush->colour);
    } else {
        output_print(svg->output, " fill=\"none\" stroke-linecap=\"%s\" stroke-linejoin=\"%s\"",
                     brush->round ? "round" : "square", brush->round ? "round" : "miter");
    }
    if (brush->width > 0) {
        output_print(svg->output, " stroke=\"#%06" PRIx32 "\"", brush->colour);
        StringBuilder width = {0};
        string_builder_add(&width, " stroke-width=\"", brush->width * svg->zoom);
        string_builder_write(&width, "\"", svg->output);
    }
}

static void write_steps(const Svg *svg, const DrawCommand *steps, size_t count) {
    assert(count == 0 || steps[0].verb == DRAW_MOVE);
    StringBuilder text = {0};
    for (size_t i = 0; i < count; i++) {
        const Vec2d to = in_units(svg, steps[i].to);
        const bool moves = steps[i].verb == DRAW_MOVE;
        if (steps[i].bend != 0) {
            const double radius =
                segment_radius((Segment){steps[i - 1].to, steps[i].to, steps[i].bend}) * svg->zoom;
            string_builder_add(&text, "A", radius);
            string_builder_add(&text, " ", radius);
            string_builder_add(&text, steps[i].bend > 0 ? " 0 0 1 " : " 0 0 0 ", to.x);
            string_builder_add(&text, " ", to.y);
        } else if (!moves && steps[i].to.y == steps[i - 1].to.y) {
            string_builder_add(&text, "H", to.x);
        } else if (!moves && steps[i].to.x == steps[i - 1].to.x) {
            string_builder_add(&text, "V", to.y);
        } else {
            string_builder_add(&text, moves ? "M" : "L", to.x);
            string_builder_add(&text, " ", to.y);
        }
        string_builder_write(&text, steps[i].verb == DRAW_CLOSING_LINE ? "Z" : "", svg->output);
    }
}

static void write_path(void *context, const Brush *brush, const DrawCommand *steps, size_t count) {
    Svg *svg = context;
    if (!svg->layer || strcmp(svg->layer, brush->layer) != 0) {
        output_print(svg->output, "%s<g id=\"%s\">\n", svg->layer ? "</g>\n" : "", brush->layer);
        svg->layer = brush->layer;
    }
    output_print(svg->output, "<path");
    write_brush(svg, brush);
    output_print(svg->output, " d=\"");
    write_steps(svg, steps, count);
    output_print(svg->output, "\"/>\n");
}

static void write_title(Output *output, const char *title) {
    output_print(output, "<title>");
    for (; *title; title++) {
        if (strchr("<>&\"'", *title)) {
            output_print(output, "&#%d;", *title);
        } else {
            output_write(output, title, 1);
        }
    }
    output_print(output, "</title>\n");
}

static void write_header(const Svg *svg, const Export *export) {
    const Vec2d size = in_units(svg, svg->view.most);
    const double scale = export->scale ? export->scale
                                       : fmin(ceil(DEFAULT_PICTURE_SIDE / fmax(size.x, size.y)),
                                              LARGEST_DEFAULT_SCALE);
    output_print(svg->output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                              "<svg xmlns=\"http://www.w3.org/2000/svg\" version=\"1.1\"");
    const bool is_true_size = export->dimensions.cell_size > 0;
    StringBuilder text = {0};
    string_builder_add(&text, " width=\"", is_true_size ? size.x : size.x * scale);
    string_builder_add_text(&text, is_true_size ? "mm" : "");
    string_builder_add(&text, "\" height=\"", is_true_size ? size.y : size.y * scale);
    string_builder_add_text(&text, is_true_size ? "mm" : "");
    string_builder_add(&text, "\" viewBox=\"0 0 ", size.x);
    string_builder_add(&text, " ", size.y);
    string_builder_write(&text, "\">\n", svg->output);
    write_title(svg->output, export_title(export).text);
    string_builder_add(&text, "<rect id=\"paper\" fill=\"#ffffff\" width=\"", size.x);
    string_builder_add(&text, "\" height=\"", size.y);
    string_builder_write(&text, "\"/>\n", svg->output);
}

// Square blocks fill the drawing to its edge. Anything else has half a cell of margin.
static double margin_of(const Drawing *drawing) {
    const FloorPlan *plan = drawing->export->source->plan;
    if (drawing->is_cut && plan_is_gridless(plan)) {
        return (double)plan_rim_tiles(plan) + 2;
    }
    return (drawing_has_blocks(drawing) ? drawing_wall_thickness(drawing)
                                        : drawing_pitch(drawing)) /
           2;
}

static double units_a_cell(const Drawing *drawing) {
    const Export *export = drawing->export;
    if (export->dimensions.cell_size > 0) {
        return export->dimensions.cell_size * (double)plan_edge_length(export->source->plan);
    }
    return drawing->thick && export->source->block_walls ? 1 : 2;
}

static bool write_drawing(Drawing *drawing, Output *output, Error *error) {
    Svg svg = {output, extent_grown(drawing_whole_extent(drawing), margin_of(drawing)),
               units_a_cell(drawing) / drawing_pitch(drawing), NULL};
    drawing->sweeps_expected = drawing_paint_sweep_count(drawing);
    write_header(&svg, drawing->export);
    if (!drawing_paint(drawing, (DrawTarget){write_path, &svg}, error)) {
        return false;
    }
    output_print(output, "%s</svg>\n", svg.layer ? "</g>\n" : "");
    return true;
}

bool svg_forecast(const Export *export, double *bytes, Error *error) {
    return drawing_is_cut(export, &rules) ? cut_outlines_forecast(export, bytes, error)
                                          : drawing_forecast(export, &rules, bytes, error);
}

bool svg_write(const Export *export, Output *output, Error *error) {
    Drawing drawing;
    const bool ok = drawing_create(&drawing, export, &rules, output, error) &&
                    write_drawing(&drawing, output, error);
    drawing_destroy(&drawing);
    return ok;
}
