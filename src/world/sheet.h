// The state of a rectangle of cells, laid out as two textures. The floor and the maps are drawn
// from these by shaders, so an overlay costs no geometry.
#pragma once

#include "world/game.h"
#include "world/palette.h"

// shaders/sheet.glsl reads these.
enum { SHAPE_FILLED = 1 << 6, SHAPE_OUTSIDE = 1 << 7, SHAPE_ROUGH = 1 << 6, SHAPE_WATER = 1 << 7 };

typedef struct {
    uint8_t walls; // a DirectionSet, SHAPE_FILLED and SHAPE_OUTSIDE
    uint8_t posts; // a DirectionSet, SHAPE_ROUGH and SHAPE_WATER
    uint8_t guide; // signs, as in maze/observer.h; 0 for none
    uint8_t found;
} Shape;

typedef struct {
    Rect area; // its first row is an even one
    Detail detail;
    uint64_t guide_moves; // how far to follow the way to the goal; 0 for all of it
} SheetPlan;

typedef struct {
    SheetPlan plan;
    Shape *shapes;
    Colour *tints;
    uint64_t revision; // changes with the contents

    // What it was made from, to tell when it is stale.
    Source *source;
    uint64_t source_revision;
    bool guided;
    Cell guided_from;
    uint64_t animation_revision;
} Sheet;

bool sheet_update(Sheet *sheet, const Game *game, SheetPlan plan, Error *error);
void sheet_destroy(Sheet *sheet);
