// The walls and the route of a RoomDrawing, as lines and arcs.
#pragma once

#include "formats/rooms/room_drawing.h"

// A room's floor as it is drawn, running clockwise. Under a bridge, it shows no walls.
typedef struct {
    Segment sides[2 * MAX_DIRECTIONS];
    bool is_wall[2 * MAX_DIRECTIONS];
    size_t count;
} RoomOutline;

RoomOutline room_outline(const RoomDrawing *drawing, Cell cell);

// Visits the centre lines of a room's walls. Of two rooms that share a wall, only one has it.
void room_visit_walls(const RoomDrawing *drawing, Cell cell, SegmentVisitor visitor);

// Visits the route's way through a room, and out through any opening. In print it has a gap under
// a bridge, and at the mark of a stair.
void room_visit_route(const RoomDrawing *drawing, Waypoint waypoint, SegmentVisitor visitor);

// Some of the rooms that a drawing shows, with those of lower levels first.
typedef struct {
    const Cell *cells;
    size_t count;
} RoomBatch;

typedef struct {
    bool (*visit)(void *context, RoomBatch batch, Error *error);
    void *context;
} RoomBatchVisitor;

// Visits every room that is shown, in order, in batches of a bounded size. With VIEW_BUILT, each
// batch is of one level.
bool room_visit_batches(const RoomDrawing *drawing, RoomBatchVisitor visitor, Progress progress,
                        Error *error);

// Visits the walls of a batch, joined into long runs and arcs.
bool room_join_walls(const RoomDrawing *drawing, RoomBatch batch, SegmentVisitor visitor,
                     Error *error);
