// Turns the path of a pointer over the map into edits, on any floor plan.
//
// A thin wall is built by going from corner to corner, so a shaky hand still draws a joined line.
// It is erased by passing near its middle, whether along it or across it. Where walls are blocks,
// both tools paint cells, as mud always does.
#pragma once

#include "maze/corner.h"
#include "maze/edit.h"
#include "maze/source.h"

typedef enum { TOOL_WALL, TOOL_ERASE, TOOL_MUD, TOOL_START, TOOL_GOAL, TOOL_COUNT } Tool;

// Its positions are on the storey that the map shows, or on a bridge, and may be outside the maze.
typedef struct {
    Tool tool;
    Position at;
    EditKind paints; // for a tool that works on cells
    Cell last_cell;  // the last that it painted
    RoomSide corner; // for thin walls: the line has reached the beginning of this side
} Stroke;

// The source must be in memory. Mud is taken away by a stroke that begins on mud.
Stroke stroke_begin(const Source *source, Tool tool, Position at);
bool stroke_extend(Stroke *stroke, const Source *source, Position to, EditList *edits,
                   Error *error);

// A tap with the wall tool takes a wall down if there is one, and else builds it.
bool stroke_tap(const Source *source, Tool tool, Position at, EditList *edits, Error *error);

static inline bool tool_works_on_sides(Tool tool, const Source *source) {
    return (tool == TOOL_WALL || tool == TOOL_ERASE) && !source->block_walls;
}

// The side that a tap would change. False if there is none that can.
bool stroke_side_at(const Source *source, Position at, RoomSide *side);

// How many cells a tool paints on each side of the pointer's: 0, unless the maze has no grid.
int64_t stroke_brush_radius(const Source *source, Tool tool);
