#include "formats/pdf/page.h"

#include <cairo-pdf.h>
#include <math.h>

// The shorter side of the paper that layouts are made for, in points.
#define NARROWEST_LAYOUT 500.0
#define WIDEST_LAYOUT 612.0

Vec2d paper_size(const PageOptions *options) {
    static const Vec2d sizes[] = {[PAPER_A4] = {595.276, 841.89}, [PAPER_LETTER] = {612, 792}};
    return options->paper == PAPER_CUSTOM ? options->custom_size : sizes[options->paper];
}

static double scale_for(Vec2d paper) {
    const double side = fmin(paper.x, paper.y);
    return side / fmin(fmax(side, NARROWEST_LAYOUT), WIDEST_LAYOUT);
}

Vec2d paper_layout_size(Vec2d paper) {
    return (Vec2d){paper.x / scale_for(paper), paper.y / scale_for(paper)};
}

void page_begin(Page *page, Vec2d paper) {
    cairo_pdf_surface_set_size(cairo_get_target(page->cairo), paper.x, paper.y);
    cairo_identity_matrix(page->cairo);
    cairo_scale(page->cairo, scale_for(paper), scale_for(paper));
    page->size = paper_layout_size(paper);
}

void page_choose_colour(cairo_t *cairo, uint32_t colour) {
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

// As cubic curves, each so short that it strays by under a millionth of the radius.
static void add_arc(const Placement *placement, Segment arc) {
    const int32_t pieces = (int32_t)ceil(fabs(arc.bend) / (FULL_TURN / 12));
    const double reach = 4.0 / 3 * tan(fabs(arc.bend) / pieces / 4) * segment_radius(arc);
    for (int32_t piece = 0; piece < pieces; piece++) {
        const double begin = (double)piece / pieces;
        const double end = (double)(piece + 1) / pieces;
        const Vec2d first =
            placement_point(placement, vec2d_add_scaled(segment_point(arc, begin),
                                                        segment_tangent(arc, begin), reach));
        const Vec2d second =
            placement_point(placement, vec2d_add_scaled(segment_point(arc, end),
                                                        segment_tangent(arc, end), -reach));
        const Vec2d to = placement_point(placement, segment_point(arc, end));
        cairo_curve_to(placement->cairo, first.x, first.y, second.x, second.y, to.x, to.y);
    }
}

static void draw_path(void *context, const Brush *brush, const DrawCommand *steps, size_t count) {
    const Placement *placement = context;
    cairo_t *cairo = placement->cairo;
    for (size_t i = 0; i < count; i++) {
        const Vec2d to = placement_point(placement, steps[i].to);
        if (i > 0 && steps[i].bend != 0) {
            add_arc(placement, (Segment){steps[i - 1].to, steps[i].to, steps[i].bend});
        } else {
            (steps[i].verb == DRAW_MOVE ? cairo_move_to : cairo_line_to)(cairo, to.x, to.y);
        }
        if (steps[i].verb == DRAW_CLOSING_LINE) {
            cairo_close_path(cairo);
        }
    }
    page_choose_colour(cairo, brush->colour);
    if (brush->filled) {
        cairo_fill_preserve(cairo);
    }
    if (brush->width > 0) {
        cairo_set_line_width(cairo, brush->width * placement->zoom);
        cairo_set_line_cap(cairo, brush->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
        cairo_set_line_join(cairo, brush->round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

DrawTarget placement_target(Placement *placement) {
    return (DrawTarget){draw_path, placement};
}

void page_draw_path(cairo_t *cairo, Brush brush, const DrawCommand *steps, size_t count) {
    draw_path(&(Placement){cairo, .zoom = 1}, &brush, steps, count);
}

void page_draw_rule(cairo_t *cairo, Vec2d from, double right) {
    const DrawCommand steps[] = {{DRAW_MOVE, from, 0}, {DRAW_LINE, {right, from.y}, 0}};
    page_draw_path(cairo, (Brush){.colour = COLOUR_FAINT, .width = 0.6}, steps, COUNT_OF(steps));
}
