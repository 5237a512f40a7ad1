// Walks the route from any cell of a tiled maze to its goal, a cell at a time. It goes down from
// the top tier: each cell of the route in one tier is a region of the tier below, and gives the
// doors by which to enter and leave it. Regions outside the area asked about are never carved.
#pragma once

#include "maze/source.h"
#include "tiled/region_cache.h"

// A cell of the route in one tier. The route's length is unknown, so each such cell covers a `span`
// of the progress from 0 to 1, which it divides equally among the route's cells inside it.
typedef struct {
    Cell cell;
    Direction back, onward;
    uint64_t progress, span; // in parts of 2^64
} TierCell;

// The part of the route inside one region.
typedef struct {
    Region *region; // NULL once it has been left
    FlowField field;
    TierCell next;
    CellIndex index; // of the next cell
    Direction exit_side;
} Crossing;

typedef struct {
    RegionCache *cache;
    int32_t tier;  // whose cells are wanted
    int32_t depth; // the lowest tier that has a crossing
    bool goes_to_the_end;
    Cell from[MOST_TIERS], goal[MOST_TIERS];
    Rect area[MOST_TIERS];
    Crossing crossings[MOST_TIERS];
    Error *error;
    bool failed;
} RouteCursor;

// With `goes_to_the_end`, the cursor works ahead: it carves regions in batches, and counts each
// crossing's cells to give the waypoints their `progress`. Without it, that is not meaningful.
void route_cursor_begin(RouteCursor *cursor, RegionCache *cache, RouteQuery query, Cell goal,
                        bool goes_to_the_end, Error *error);

// False at the end, or on a failure.
bool route_cursor_next(RouteCursor *cursor, Waypoint *waypoint);

// False if there was a failure.
bool route_cursor_end(RouteCursor *cursor);
