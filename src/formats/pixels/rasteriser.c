#include "formats/pixels/rasteriser.h"

#include "formats/pixels/stroke_coverage.h"

#include <string.h>

#define TOLERANCE 0.06 // pixels

// Far more than the largest room at the largest scale needs.
enum { MOST_CORNERS = 1024, MOST_CROSSINGS = 16 };

// On a flood only walls are anti-aliased, since the palette has no room for more.
static uint8_t over_flood(uint8_t under, uint8_t ink, int32_t cover) {
    if (ink != PALETTE_WALL) {
        return cover >= COVERAGE_LEVELS / 2 ? ink : under;
    }
    const int32_t darkness = (cover * FLOOD_LEVELS + COVERAGE_LEVELS / 2) / COVERAGE_LEVELS;
    return darkness == FLOOD_LEVELS ? PALETTE_WALL
                                    : (uint8_t)max_i64(under, PALETTE_FLOOD + under % FLOOD_SHADES +
                                                                  darkness * FLOOD_SHADES);
}

// The ink that covers more of the pixel wins. Two shades of the route give the same result in
// either order, since tiles may meet the rooms in different orders.
static uint8_t over(uint8_t under, uint8_t ink, int32_t cover) {
    if (under >= PALETTE_FLOOD) {
        return over_flood(under, ink, cover);
    }
    const uint8_t base = under % PALETTE_BASE_COUNT;
    const int32_t covered = base == PALETTE_FLOOR || base == PALETTE_ROUGH
                                ? 0
                                : COVERAGE_LEVELS - under / PALETTE_BASE_COUNT;
    const bool wins = cover > covered || (cover == covered && (ink < PALETTE_ROUTE || ink > base));
    return wins ? palette_faded_index(ink, cover) : under;
}

static uint8_t *pixel_at(const Rasteriser *self, int64_t x, int64_t y) {
    return &self->indices[(y - self->pixels.y) * self->pitch + x - self->pixels.x];
}

// A path's straight pieces go to this, measured in pixels.
typedef struct {
    const Rasteriser *rasteriser;
    uint8_t ink;
    double width; // of a stroke
    size_t count; // of a filled shape's corners
    Vec2d corners[MOST_CORNERS];
} Pen;

static ALWAYS_INLINE void tint(const void *context, Cell at, float share) {
    const Pen *pen = context;
    const int32_t cover = (int32_t)(share * COVERAGE_LEVELS + 0.5f);
    uint8_t *pixel = pixel_at(pen->rasteriser, at.x, at.y);
    if (cover > 0) {
        *pixel = over(*pixel, pen->ink, cover);
    }
}

static void stroke(void *context, Segment line) {
    const Pen *pen = context;
    stroke_cover(pen->rasteriser->pixels, line.from, line.to, pen->width, tint, pen);
}

static void add_corner(void *context, Segment line) {
    Pen *pen = context;
    assert(pen->count < MOST_CORNERS);
    pen->corners[pen->count++] = line.to;
}

// Where the shape's outline crosses a row of pixel centres, from left to right.
static size_t find_crossings(const Pen *pen, double y, double crossings[MOST_CROSSINGS]) {
    size_t count = 0;
    for (size_t i = 0, last = pen->count - 1; i < pen->count && count < MOST_CROSSINGS;
         last = i++) {
        // Always from the top down, so that two shapes agree on an edge that they share.
        const bool descends = pen->corners[last].y < pen->corners[i].y;
        const Vec2d top = pen->corners[descends ? last : i];
        const Vec2d bottom = pen->corners[descends ? i : last];
        if (top.y <= y && y < bottom.y) {
            const double x = top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
            size_t place = count++;
            for (; place > 0 && crossings[place - 1] > x; place--) {
                crossings[place] = crossings[place - 1];
            }
            crossings[place] = x;
        }
    }
    return count;
}

static void fill(const Pen *pen) {
    const Rect tile = pen->rasteriser->pixels;
    Extent box = {{(double)tile.x, HUGE_VAL}, {(double)(tile.x + tile.width), -HUGE_VAL}};
    for (size_t i = 0; i < pen->count; i++) {
        box.least.y = fmin(box.least.y, pen->corners[i].y);
        box.most.y = fmax(box.most.y, pen->corners[i].y);
    }
    const Rect rows = pixels_within(tile, box);
    for (int64_t y = rows.y; y < rows.y + rows.height; y++) {
        double crossings[MOST_CROSSINGS];
        const size_t count = find_crossings(pen, (double)y + 0.5, crossings);
        for (size_t i = 0; i + 1 < count; i += 2) {
            const Rect run = pixels_within(
                tile, (Extent){{crossings[i], (double)y}, {crossings[i + 1], (double)y + 1}});
            if (run.width > 0) {
                memset(pixel_at(pen->rasteriser, run.x, y), pen->ink, (size_t)run.width);
            }
        }
    }
}

static void soften_outline(Pen *pen) {
    for (size_t i = 0, last = pen->count - 1; i < pen->count; last = i++) {
        stroke(pen, (Segment){pen->corners[last], pen->corners[i], 0});
    }
}

// A filled shape with a stroke is ground, whose pieces fit together, so its edges stay hard.
void rasteriser_draw(void *context, const Brush *brush, const DrawCommand *steps, size_t count) {
    const Rasteriser *self = context;
    Pen pen; // its corners are too many to clear for each path
    pen.rasteriser = self;
    pen.ink = brush->index;
    pen.width = brush->width * self->zoom;
    pen.count = 0;
    Vec2d from = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const Vec2d to = vec2d_add_scaled(self->origin, steps[i].to, self->zoom);
        if (steps[i].verb == DRAW_MOVE) {
            pen.corners[0] = to;
            pen.count = 1;
        } else {
            segment_flatten((Segment){from, to, steps[i].bend}, TOLERANCE,
                            (SegmentVisitor){brush->filled ? add_corner : stroke, &pen});
        }
        if (brush->filled && steps[i].verb == DRAW_CLOSING_LINE) {
            fill(&pen);
            if (brush->width == 0) {
                soften_outline(&pen);
            }
        }
        from = to;
    }
}
