// Writes an SVG of plain paths, in a group for each layer. One unit is one block.
#include "formats/vector/artwork.h"
#include "formats/vector/phrase.h"
#include "formats/vector/plan_places.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const PlanRules rules = {"an SVG", .most_cells = 1 << 24, .longest_side = 1 << 20,
                                .bytes_a_cell = {6, 40}, .opens_ends = true};

enum { PLEASANT_SIDE = 1024, LARGEST_DEFAULT_SCALE = 32 };

typedef struct {
    Output *output;
    Extent view;
    double zoom;       // blocks to a cell's edge
    const char *layer; // whose group is open, or NULL
} Svg;

static Place in_blocks(const Svg *svg, Place place) {
    return (Place){(place.x - svg->view.least.x) * svg->zoom,
                   (place.y - svg->view.least.y) * svg->zoom};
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
        Phrase width = {0};
        phrase_add(&width, " stroke-width=\"", brush->width * svg->zoom);
        phrase_write(&width, "\"", svg->output);
    }
}

static void write_steps(const Svg *svg, const PenStep *steps, size_t count) {
    Phrase phrase = {0};
    for (size_t i = 0; i < count; i++) {
        const Place to = in_blocks(svg, steps[i].to);
        const bool moves = steps[i].verb == PEN_MOVE;
        if (!moves && steps[i].to.y == steps[i - 1].to.y) {
            phrase_add(&phrase, "H", to.x);
        } else if (!moves && steps[i].to.x == steps[i - 1].to.x) {
            phrase_add(&phrase, "V", to.y);
        } else {
            phrase_add(&phrase, moves ? "M" : "L", to.x);
            phrase_add(&phrase, " ", to.y);
        }
        phrase_write(&phrase, steps[i].verb == PEN_LAST_LINE ? "Z" : "", svg->output);
    }
}

static void write_path(void *context, const Brush *brush, const PenStep *steps, size_t count) {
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
    const Place size = in_blocks(svg, svg->view.most);
    const double scale =
        export->scale ? export->scale
                      : fmin(ceil(PLEASANT_SIDE / fmax(size.x, size.y)), LARGEST_DEFAULT_SCALE);
    output_print(svg->output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                              "<svg xmlns=\"http://www.w3.org/2000/svg\" version=\"1.1\"");
    Phrase phrase = {0};
    phrase_add(&phrase, " width=\"", size.x * scale);
    phrase_add(&phrase, "\" height=\"", size.y * scale);
    phrase_add(&phrase, "\" viewBox=\"0 0 ", size.x);
    phrase_add(&phrase, " ", size.y);
    phrase_write(&phrase, "\">\n", svg->output);
    write_title(svg->output, plan_title(export).text);
    phrase_add(&phrase, "<rect id=\"paper\" fill=\"#ffffff\" width=\"", size.x);
    phrase_add(&phrase, "\" height=\"", size.y);
    phrase_write(&phrase, "\"/>\n", svg->output);
}

static bool write_drawing(Plan *plan, Output *output, Error *error) {
    // Square blocks fill the drawing to its edge. Anything else has half a cell of margin.
    const bool flush = plan->thick && plan->grid == GRID_SQUARE;
    const double margin = (flush ? plan_wall_thickness(plan) : plan_pitch(plan)) / 2;
    const double blocks_a_cell = plan->thick && plan->export->source->tiles ? 1 : 2;
    Svg svg = {output, extent_grown(plan_extent(plan, plan->area), margin),
               blocks_a_cell / plan_pitch(plan), NULL};
    plan->sweeps_expected = artwork_sweeps(plan);
    write_header(&svg, plan->export);
    if (!artwork_draw(plan, (Pen){write_path, &svg}, error)) {
        return false;
    }
    output_print(output, "%s</svg>\n", svg.layer ? "</g>\n" : "");
    return true;
}

bool svg_forecast(const Export *export, double *bytes, Error *error) {
    return plan_forecast(export, &rules, bytes, error);
}

bool svg_write(const Export *export, Output *output, Error *error) {
    Plan plan;
    const bool ok =
        plan_create(&plan, export, &rules, output, error) && write_drawing(&plan, output, error);
    plan_destroy(&plan);
    return ok;
}
