// The page that is being drawn on, and how shapes are painted on it. Layouts measure in points on
// paper of a usual size. On smaller or larger paper, all that they draw is scaled to suit.
#pragma once

#include "formats/export.h"
#include "formats/vector/path.h"

#include <cairo.h>

enum { COLOUR_GREY = 0x5A5A5A, COLOUR_FAINT = 0xB4B4B4 };

typedef struct {
    cairo_t *cairo;
    uint64_t number; // from 1
    bool is_alone;   // the document has no other page
    Vec2d size;      // as layouts measure it; set by page_begin()
} Page;

// In real points, upright.
Vec2d paper_size(const PageOptions *options);

// The same paper, as layouts measure it.
Vec2d paper_layout_size(Vec2d paper);

// Gives the page its paper, before anything is drawn on it.
void page_begin(Page *page, Vec2d paper);

// Puts a drawing's coordinates on the page.
typedef struct {
    cairo_t *cairo;
    Vec2d origin; // where the drawing's 0,0 lies
    double zoom;  // points to one of its units
} Placement;

static inline Vec2d placement_point(const Placement *placement, Vec2d point) {
    return vec2d_add_scaled(placement->origin, point, placement->zoom);
}

// `placement` must outlast it.
DrawTarget placement_target(Placement *placement);

void page_choose_colour(cairo_t *cairo, uint32_t colour);

// In the page's own coordinates.
void page_draw_path(cairo_t *cairo, Brush brush, const DrawCommand *steps, size_t count);
void page_draw_rule(cairo_t *cairo, Vec2d from, double right);
