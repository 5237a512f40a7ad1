#include "formats/original/route_paint.h"

#include "base/memory.h"
#include "formats/pixels/stroke_coverage.h"

#include <stdlib.h>

static const uint8_t red[] = {226, 32, 44};
static const uint8_t green[] = {16, 168, 72};

// Strokes overlap, so each pixel is painted only as far as the earlier ones have not covered it.
typedef struct {
    Pixmap pixmap;
    uint8_t *covered;
    const uint8_t *colour;
} Pen;

static void cover(const void *context, Cell pixel, float share) {
    const Pen *pen = context;
    const int64_t index = pixel.y * pen->pixmap.width + pixel.x;
    const int32_t before = pen->covered[index];
    const int32_t after = (int32_t)(255 * share);
    if (after <= before) {
        return;
    }
    for (int64_t channel = 0; channel < 3; channel++) {
        uint8_t *value = &pen->pixmap.pixels[index * 4 + channel];
        *value =
            (uint8_t)(*value + (pen->colour[channel] - *value) * (after - before) / (255 - before));
    }
    pen->covered[index] = (uint8_t)after;
}

static void stroke(const Pen *pen, Vec2d from, Vec2d to, double radius) {
    const Rect all = {0, 0, pen->pixmap.width, pen->pixmap.height};
    stroke_cover(all, from, to, 2 * radius, cover, pen);
}

// In a dense maze the line fills more of its corridor, or it would be lost in the picture.
static double radius_at(Pixmap pixmap, const RouteLine *line, size_t i) {
    const double visible = (double)max_i64(pixmap.width, pixmap.height) / 1000;
    return fmax(0.5,
                fmin(fmax(0.3 * line->usual_clearance, visible), 0.8 * line->points[i].clearance));
}

static void cross_out(const Pen *pen, Vec2d at, double size) {
    stroke(pen, (Vec2d){at.x - size, at.y - size}, (Vec2d){at.x + size, at.y + size}, size / 4);
    stroke(pen, (Vec2d){at.x - size, at.y + size}, (Vec2d){at.x + size, at.y - size}, size / 4);
}

bool route_paint(Pixmap pixmap, const RouteLine *line, Error *error) {
    if (line->count == 0) {
        return true;
    }
    Pen pen = {pixmap, memory_zeroed((uint64_t)pixmap.width, (size_t)pixmap.height), green};
    if (!pen.covered) {
        return FAIL_NO_MEMORY(error);
    }
    const LinePoint *points = line->points;
    const size_t last = line->count - 1;
    const double dot = fmax(0.5, 0.65 * line->usual_clearance);
    stroke(&pen, points[0].at, points[0].at, dot);
    pen.colour = red;
    if (line->has_fault) {
        cross_out(&pen, line->fault, 1.3 * dot);
    } else {
        stroke(&pen, points[last].at, points[last].at, dot);
    }
    for (size_t i = 1; i <= last; i++) {
        stroke(&pen, points[i - 1].at, points[i].at, radius_at(pixmap, line, i));
    }
    free(pen.covered);
    return true;
}
