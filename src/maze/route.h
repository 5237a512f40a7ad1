// A route: a first cell and packed directions. It is cut into sections with bounding boxes, so that
// the part inside a rectangle can be found without walking all of it.
#pragma once

#include "base/bits.h"
#include "maze/floor_plan.h"

typedef struct {
    Portal first; // its cell, and the side that the route enters by
    Rect bounds;
} RouteSection;

typedef struct {
    const FloorPlan *plan; // it must outlast the route
    int64_t moves;
    uint8_t *directions;    // a nibble a move
    RouteSection *sections; // NULL when there is no route
} Route;

// One cell of a route.
typedef struct {
    Cell cell;
    Direction back;   // NO_DIRECTION at the start
    Direction onward; // NO_DIRECTION at the goal
    double progress;  // from 0 at the start to 1 at the goal
} Waypoint;

typedef struct {
    void (*visit)(void *context, Waypoint waypoint);
    void *context;
    const bool *stopped; // the visit ends soon after this becomes true; may be NULL
} RouteVisitor;

static inline bool route_visitor_has_stopped(RouteVisitor visitor) {
    return visitor.stopped && *visitor.stopped;
}

// To build one: create it, set each move once in any order, then finish it with its first cell.
bool route_create(Route *route, const FloorPlan *plan, int64_t moves, Error *error);
void route_finish(Route *route, Cell first);

// The same in one step.
bool route_from_moves(Route *route, const FloorPlan *plan, Cell first, const Direction *moves,
                      size_t count, Error *error);
void route_destroy(Route *route);

static inline void route_set_move(Route *route, int64_t move, Direction direction) {
    nibble_merge(route->directions, move, direction);
}

static inline Direction route_move(const Route *route, int64_t move) {
    assert(move >= 0 && move < route->moves);
    return (Direction)nibble_get(route->directions, move);
}

// Visits the route's cells that lie in `area`, in order.
void route_visit(const Route *route, Rect area, RouteVisitor visitor);
