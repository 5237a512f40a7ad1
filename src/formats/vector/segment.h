// The lines that drawings are made of. Lengths are in cell edges, and y runs down.
#pragma once

#include "maze/geometry.h"

// A straight line or an arc: an Edge in the coordinates of a whole drawing.
typedef struct {
    Vec2d from, to;
    double bend; // radians that it turns clockwise
} Segment;

typedef struct {
    void (*visit)(void *context, Segment segment);
    void *context;
} SegmentVisitor;

static inline Segment segment_reversed(Segment segment) {
    return (Segment){segment.to, segment.from, -segment.bend};
}

// The arc through three points, or the straight line if they are all but on one.
Segment segment_through(Vec2d from, Vec2d middle, Vec2d to);

// The unit vector from one end toward the other.
Vec2d segment_direction(Segment segment);

// The point, and the unit tangent, at a share of the way from 0 to 1.
Vec2d segment_point(Segment segment, double share);
Vec2d segment_tangent(Segment segment, double share);

// Only for an arc.
double segment_radius(Segment segment);

// Visits straight pieces that stray no further than `tolerance` from the segment.
void segment_flatten(Segment segment, double tolerance, SegmentVisitor visitor);
