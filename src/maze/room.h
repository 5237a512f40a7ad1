// A cell as a place: its outline, and the height of its floor. Collision, sight, the tour, meshes,
// maps and drawings all work on rooms, which maze/floor_plan.h gives.
#pragma once

#include "maze/geometry.h"

#define LEVEL_HEIGHT 1.0f // from one storey's floor to the next, and from the ground to a bridge

typedef enum {
    ROOM_NONE,      // not a cell: the air beside a bridge, or a name past the end of its row
    ROOM_STAIRWELL, // the space above a stair; not a cell, since one stands on the stair
    ROOM_PLAIN,
    ROOM_UNDERPASS, // below a bridge
    ROOM_BRIDGE,
    ROOM_RAMP,  // slopes up to a bridge
    ROOM_STAIR, // slopes up to the next storey
} RoomKind;

// A straight line or an arc.
typedef struct {
    Point from, to;
    float bend; // radians that it turns clockwise
} Edge;

// Side d runs clockwise from corner d to the next. Points are measured from some cell's centre.
typedef struct {
    RoomKind kind;
    int32_t level; // the storey, from 0; a bridge is on level 1, and a slope on its lower level
    Direction sides;
    Direction uphill; // the side that a slope rises to; for a stairwell, that of its stair
    Point centre;
    Point corners[MAX_DIRECTIONS];
    float bends[MAX_DIRECTIONS];
} Room;

static inline bool room_kind_is_cell(RoomKind kind) {
    return kind >= ROOM_PLAIN;
}

static inline bool room_kind_slopes(RoomKind kind) {
    return kind == ROOM_RAMP || kind == ROOM_STAIR;
}

static inline Direction room_turn(const Room *room, Direction side, int32_t turns) {
    assert(room->sides >= 3);
    return (Direction)((side + room->sides + turns) % room->sides);
}

static inline Edge room_edge(const Room *room, Direction side) {
    return (Edge){room->corners[side], room->corners[room_turn(room, side, 1)], room->bends[side]};
}

// `share` runs from 0 to 1. The edge reversed gives exactly the same points.
Point edge_point(Edge edge, float share);

// The unit vector along an edge, at that share of it.
Point edge_direction(Edge edge, float share);

// The unit vector out of a room, through the middle of one of its edges.
static inline Point edge_outward(Edge edge) {
    const Point along = edge_direction(edge, 0.5f);
    return (Point){along.y, 0 - along.x};
}

// How many straight pieces stand for an edge without showing corners.
int32_t edge_piece_count(Edge edge);

// The vector from the nearest point of an edge to `point`.
Point point_from_edge(Point point, Edge edge);

// How far `point` lies outside of a room, across one of its edges. Negative on the room's side.
float edge_overshoot(Edge edge, Point point);

// From its centre to its furthest corner.
float room_radius(const Room *room);

// The nearest of some sides that `point` lies beyond, or NO_DIRECTION.
enum { ANY_SIDE = (1 << MAX_DIRECTIONS) - 1 };
Direction room_side_passed(const Room *room, Point point, DirectionSet among);

// The height of the floor above the ground.
float room_floor_height(const Room *room, Point point);

// A smooth way through a room, from the middle of one side to the middle of another, with `share`
// from 0 to 1. Either side may be NO_DIRECTION, for the room's centre.
Point room_path_point(const Room *room, Direction from, Direction to, float share);
