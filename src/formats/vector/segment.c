#include "formats/vector/segment.h"

#include "maze/room.h"

#include <assert.h>

#define LEAST_BEND 0.002 // radians

static Edge as_edge(Segment segment) {
    return (Edge){{0, 0}, vec2d_offset(segment.from, segment.to), (float)segment.bend};
}

static double chord_length(Segment segment) {
    const Vec2d along = vec2d_add_scaled(segment.to, segment.from, -1);
    return sqrt(along.x * along.x + along.y * along.y);
}

// An arc turns through twice the angle between any two chords that span it.
Segment segment_through(Vec2d from, Vec2d middle, Vec2d to) {
    const Point first = vec2d_offset(from, middle);
    const Point second = vec2d_offset(middle, to);
    const double bend = 2 * (double)atan2f(point_cross(first, second), point_dot(first, second));
    return (Segment){from, to, fabs(bend) < LEAST_BEND ? 0 : bend};
}

Vec2d segment_direction(Segment segment) {
    assert(!vec2d_equal(segment.from, segment.to));
    const Vec2d along = vec2d_add_scaled(segment.to, segment.from, -1);
    const double length = chord_length(segment);
    return (Vec2d){along.x / length, along.y / length};
}

Vec2d segment_point(Segment segment, double share) {
    return share >= 1 ? segment.to
                      : vec2d_add_scaled(segment.from,
                                         vec2d_of(edge_point(as_edge(segment), (float)share)), 1);
}

Vec2d segment_tangent(Segment segment, double share) {
    return vec2d_of(edge_direction(as_edge(segment), (float)share));
}

double segment_radius(Segment segment) {
    assert(segment.bend != 0);
    return chord_length(segment) / fabs(2 * sin(segment.bend / 2));
}

// A chord across an angle a lies at most r * a^2 / 8 inside its arc.
void segment_flatten(Segment segment, double tolerance, SegmentVisitor visitor) {
    const int32_t pieces =
        segment.bend == 0
            ? 1
            : (int32_t)ceil(fabs(segment.bend) * sqrt(segment_radius(segment) / (8 * tolerance)));
    Vec2d from = segment.from;
    for (int32_t piece = 1; piece <= pieces; piece++) {
        const Vec2d to = segment_point(segment, (double)piece / pieces);
        visitor.visit(visitor.context, (Segment){from, to, 0});
        from = to;
    }
}
