// A maze on a stored plan as a drawing: which rooms show, where they lie, and which sides are open.
// It serves shapes and pixels alike, and may be read from any thread.
#pragma once

#include "formats/export.h"
#include "formats/vector/end_marks.h"

typedef enum {
    VIEW_PRINTED, // storeys side by side, passages that weave, and an opening at each end
    VIEW_CUT,     // the same, but with the outlines of the walls that it really has
    VIEW_BUILT,   // each level where it stands, with the walls that it really has
} RoomView;

typedef struct {
    const Export *export;
    const Maze *maze;
    const FloorPlan *plan;
    RoomView view;

    double pitch; // about the distance between the centres of neighbours
    double wall_thickness;
    double inset; // in a weave, each passage has walls of its own, this far inside its cells

    // Each storey has a panel, with a band for its label above it. Any other plan has one, and no
    // label. The first panel's top left is 0,0.
    Extent shown; // the part of the plan that a panel holds
    int32_t panel_count, panels_across;
    Vec2d panel_step;
    double label_height, label_band;

    uint8_t *sides;    // for each index: ROOM_IS_SHOWN, and the DirectionSet that is drawn open
    CellIndex *stairs; // in order
    size_t stair_count, stair_capacity;
} RoomDrawing;

enum { ROOM_IS_SHOWN = 1 << 7 };

// Destroy it whether or not this succeeds.
bool room_drawing_create(RoomDrawing *drawing, const Export *export, RoomView view, Error *error);
void room_drawing_destroy(RoomDrawing *drawing);

// Puts the panels in the rows and columns that would best fill a space of these proportions.
void room_drawing_arrange(RoomDrawing *drawing, Vec2d space);

// Of all the panels and labels, measured to the centre lines of the walls.
Extent room_drawing_extent(const RoomDrawing *drawing);

// What is added to a point of the plan on this level to give its place on the drawing.
Vec2d room_drawing_shift(const RoomDrawing *drawing, int32_t level);

// A cell's outline on the drawing.
Footprint room_drawing_footprint(const RoomDrawing *drawing, Cell cell);

static inline bool room_drawing_shows(const RoomDrawing *drawing, Cell cell) {
    return drawing->sides[plan_index(drawing->plan, cell)] & ROOM_IS_SHOWN;
}

static inline bool room_drawing_is_open(const RoomDrawing *drawing, Cell cell, Direction side) {
    return directions_have(drawing->sides[plan_index(drawing->plan, cell)], side);
}

// The width of a usual corridor, between the faces of its walls.
static inline double room_drawing_corridor(const RoomDrawing *drawing) {
    return drawing->pitch - drawing->wall_thickness - 2 * drawing->inset;
}

// The side of the outline that is left open for an end at `cell`, or NO_DIRECTION.
Direction room_drawing_opening(const RoomDrawing *drawing, Cell cell, EndRole role);
DrawnEnd room_drawing_end(const RoomDrawing *drawing, Cell cell, EndRole role);

// The letter that a stair shares with its stairwell. `cell` is either.
char room_drawing_stair_letter(const RoomDrawing *drawing, Cell cell);

static inline Segment footprint_side(const Footprint *print, Direction side) {
    return (Segment){print->corners[side], print->corners[(side + 1) % print->sides],
                     (double)print->bends[side]};
}

static inline Vec2d footprint_outward(const Footprint *print, Direction side) {
    const Vec2d along = segment_direction(footprint_side(print, side));
    return (Vec2d){along.y, -along.x};
}
