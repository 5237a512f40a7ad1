// Joins short segments into long straight runs and long arcs.
#pragma once

#include "base/error.h"
#include "formats/vector/segment.h"

// For segments that come in order. Each is held back, in case the next carries on along the same
// line or circle. One that begins within a rounding error of the last one's end is made to touch
// it.
typedef struct {
    SegmentVisitor visitor;
    Segment held;
    bool is_holding;
} SegmentRun;

void segment_run_add(void *context, Segment segment);
void segment_run_flush(SegmentRun *run);

// For segments in any order and of either sense, whose ends are exactly equal where they meet.
typedef struct {
    Segment *segments;
    size_t count, capacity;
    bool out_of_memory;
} SegmentPile;

void segment_pile_add(void *context, Segment segment);

// Visits the joined segments, with those that continue smoothly in order, and frees the pile.
bool segment_pile_join(SegmentPile *pile, SegmentVisitor visitor, Error *error);
