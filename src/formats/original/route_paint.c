#include "formats/original/route_paint.h"

#include "base/memory.h"

#include <stdlib.h>

static const uint8_t red[] = {226, 32, 44};
static const uint8_t green[] = {16, 168, 72};

// Strokes overlap, so each pixel is painted only as far as the earlier ones have not covered it.
typedef struct {
    Pixmap pixmap;
    uint8_t *covered;
    const uint8_t *colour;
} Brush;

static double distance_to_segment(Vec2d point, Vec2d from, Vec2d to) {
    const Vec2d way = {to.x - from.x, to.y - from.y};
    const double along = ((point.x - from.x) * way.x + (point.y - from.y) * way.y) /
                         fmax(way.x * way.x + way.y * way.y, 1e-12);
    const Vec2d nearest = vec2d_add_scaled(from, way, fmin(fmax(along, 0), 1));
    return hypot(point.x - nearest.x, point.y - nearest.y);
}

static void cover(const Brush *brush, int64_t index, double share) {
    const int32_t before = brush->covered[index];
    const int32_t after = (int32_t)(255 * fmin(share, 1));
    if (after <= before) {
        return;
    }
    for (int64_t channel = 0; channel < 3; channel++) {
        uint8_t *value = &brush->pixmap.pixels[index * 4 + channel];
        *value = (uint8_t)(*value +
                           (brush->colour[channel] - *value) * (after - before) / (255 - before));
    }
    brush->covered[index] = (uint8_t)after;
}

static void stroke(const Brush *brush, Vec2d from, Vec2d to, double radius) {
    const Pixmap pixmap = brush->pixmap;
    const int64_t left = max_i64(0, (int64_t)(fmin(from.x, to.x) - radius - 1));
    const int64_t top = max_i64(0, (int64_t)(fmin(from.y, to.y) - radius - 1));
    const int64_t right = min_i64(pixmap.width - 1, (int64_t)(fmax(from.x, to.x) + radius + 1));
    const int64_t bottom = min_i64(pixmap.height - 1, (int64_t)(fmax(from.y, to.y) + radius + 1));
    for (int64_t y = top; y <= bottom; y++) {
        for (int64_t x = left; x <= right; x++) {
            const Vec2d middle = {(double)x + 0.5, (double)y + 0.5};
            cover(brush, y * pixmap.width + x,
                  radius + 0.5 - distance_to_segment(middle, from, to));
        }
    }
}

// In a dense maze the line fills more of its corridor, or it would be lost in the picture.
static double radius_at(Pixmap pixmap, const RouteLine *line, size_t i) {
    const double visible = (double)max_i64(pixmap.width, pixmap.height) / 1000;
    return fmax(0.5, fmin(fmax(0.3 * line->usual_room, visible), 0.8 * line->points[i].room));
}

static void cross_out(const Brush *brush, Vec2d at, double size) {
    stroke(brush, (Vec2d){at.x - size, at.y - size}, (Vec2d){at.x + size, at.y + size}, size / 4);
    stroke(brush, (Vec2d){at.x - size, at.y + size}, (Vec2d){at.x + size, at.y - size}, size / 4);
}

bool route_paint(Pixmap pixmap, const RouteLine *line, Error *error) {
    if (line->count == 0) {
        return true;
    }
    Brush brush = {pixmap, memory_zeroed((uint64_t)pixmap.width, (size_t)pixmap.height), green};
    if (!brush.covered) {
        return FAIL_NO_MEMORY(error);
    }
    const LinePoint *points = line->points;
    const size_t last = line->count - 1;
    const double dot = fmax(0.5, 0.65 * line->usual_room);
    stroke(&brush, points[0].at, points[0].at, dot);
    brush.colour = red;
    if (line->has_fault) {
        cross_out(&brush, line->fault, 1.3 * dot);
    } else {
        stroke(&brush, points[last].at, points[last].at, dot);
    }
    for (size_t i = 1; i <= last; i++) {
        stroke(&brush, points[i - 1].at, points[i].at, radius_at(pixmap, line, i));
    }
    free(brush.covered);
    return true;
}
