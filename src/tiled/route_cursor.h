// The way from any cell of a tiled maze to its goal, a cell at a time. It goes down from the top
// tier: each cell of the way through one tier is a region of the next, with the doors by which to
// enter and leave it. Regions that are out of the area asked about are never opened.
#pragma once

#include "maze/source.h"
#include "tiled/region_cache.h"

// A cell of the way through one tier. The route's length cannot be known, so each such cell has a
// span of its progress, which it shares out equally among the cells of the way through it.
typedef struct {
    Cell cell;
    Direction back, onward;
    uint64_t progress, span; // in parts of 2^64
} Stage;

// The way through one region.
typedef struct {
    Region *region; // NULL once it has been left
    Signposts signposts;
    Stage next;
    Spot spot; // of the next cell
    Direction exit_side;
} Leg;

typedef struct {
    RegionCache *cache;
    int32_t tier;  // whose cells are wanted
    int32_t depth; // the lowest tier that has a leg
    bool goes_to_the_end;
    Cell from[MOST_TIERS], goal[MOST_TIERS];
    Rect area[MOST_TIERS];
    Leg legs[MOST_TIERS];
    Error *error;
    bool failed;
} RouteCursor;

// One that will be followed to its end works ahead: it carves regions in batches, and counts each
// leg's cells to tell its progress. Otherwise waypoints have none.
void route_cursor_begin(RouteCursor *cursor, RegionCache *cache, RouteQuery query, Cell goal,
                        bool goes_to_the_end, Error *error);

// False at the end, or on a failure.
bool route_cursor_next(RouteCursor *cursor, Waypoint *waypoint);

// False if there was a failure.
bool route_cursor_end(RouteCursor *cursor);
