// Spreads straight lines from a point through a maze's rooms. Each open side is a portal: a wedge
// goes through it, and narrows at every portal after, until it closes.
#pragma once

#include "maze/floor_plan.h"

typedef struct {
    Cell cell;         // the one that it has just entered
    Point left, right; // from the source, less than half a turn apart
    bool is_all_round; // in the source's own room; `left` and `right` are then unused
} Wedge;

// `room` is measured from the centre of the source's cell. Returns the sides to go on through.
typedef struct {
    DirectionSet (*enter)(void *context, const Wedge *wedge, const Room *room);
    void *context;
} WedgeVisitor;

// A room may be entered by several wedges, which do not overlap. An arc counts as its chord.
void wedges_spread(const FloorPlan *plan, Position source, WedgeVisitor visitor);
