// A maze as a drawing, for the writers of shapes rather than pixels: SVG, PDF and CSV. A
// writer sweeps a lattice row by row from the top, and only a band of rows is in memory at a time.
// A maze on a stored plan is drawn from its `rooms` instead.
#pragma once

#include "formats/format.h"
#include "formats/rooms/room_drawing.h"

// Convex, and clockwise.
typedef struct {
    Vec2d corners[MAX_DIRECTIONS];
    uint8_t count;
} Polygon;

// What a format can usefully hold, and how it shows the ends.
typedef struct {
    const char *noun; // such as "an SVG"
    uint64_t most_cells;
    int64_t longest_side;
    double bytes_a_cell[NO_GRID + 1]; // roughly
    bool opens_ends;                  // and a stored plan has VIEW_PRINTED
    bool can_be_cut;                  // given a cell size, its thick walls are joined outlines
} DrawingRules;

// How a lattice is drawn. Its centres and corners all lie on whole steps.
typedef struct {
    Vec2d step;          // half a cell across, and half an edge down
    bool is_rectilinear; // walls run straight on from row to row, and thick ones make blocks

    // maze/geometry.h, measured in steps.
    int64_t row_steps, odd_row_steps;
    Cell corners[MAX_DIRECTIONS];
} DrawnLattice;

// Cells beyond the area are all zero.
typedef struct {
    uint8_t walls; // a DirectionSet
    bool inside;   // of the maze's outline, rather than masked out
    bool filled;
    bool rough;
} DrawingCell;

typedef struct {
    const Export *export;
    const Output *output; // a sweep stops if writing to this fails; may be NULL
    RoomDrawing rooms;    // if `grid` is NO_GRID, and then nothing after that is used
    Grid grid;
    DrawnLattice lattice;
    Rect area;
    bool thick;                  // the block style
    bool masked;                 // the maze's outline need not be a rectangle
    bool opens_ends;             // never in a block maze, which has its own gaps
    int64_t top_row, bottom_row; // of the outline
    bool is_cut;                 // its walls are joined outlines
    int32_t sweeps_done;
    int32_t sweeps_expected; // set by the writer, so that progress runs once from 0 to 1

    Rect band;
    DrawingCell *cells;
} Drawing;

static inline bool drawing_is_of_rooms(const Drawing *drawing) {
    return drawing->grid == NO_GRID;
}

// Whether the walls are rectangles, which fill the drawing to its edge.
static inline bool drawing_has_blocks(const Drawing *drawing) {
    return drawing->thick && drawing->lattice.is_rectilinear;
}

static inline bool drawing_is_cut(const Export *export, const DrawingRules *rules) {
    return rules->can_be_cut && export->dimensions.cell_size > 0 && export_is_in_blocks(export);
}

// Estimates the file's size. Like drawing_create(), it refuses a maze that is past the rules'
// limits.
bool drawing_forecast(const Export *export, const DrawingRules *rules, double *bytes, Error *error);

// Destroy it whether or not this succeeds.
bool drawing_create(Drawing *drawing, const Export *export, const DrawingRules *rules,
                    const Output *output, Error *error);
void drawing_destroy(Drawing *drawing);

// The share of the export's progress that belongs to the next sweep or, after the last, to the
// route.
ProgressRange drawing_progress(const Drawing *drawing);

// Visits each row of the area, and the one beyond at either end. During a visit, the cells of that
// row and of those beside it can be asked about, to two columns beyond the area.
bool drawing_sweep(Drawing *drawing, void (*visit_row)(void *context, int64_t y), void *context,
                   Error *error);

static inline DrawingCell *drawing_cell(const Drawing *drawing, Cell cell) {
    return &drawing->cells[(cell.y - drawing->band.y) * drawing->band.width + cell.x -
                           drawing->band.x];
}

static inline bool drawing_has_wall(const Drawing *drawing, Cell cell, Direction side) {
    const Cell beyond = grid_neighbour(drawing->grid, cell, side);
    return directions_have(drawing_cell(drawing, cell)->walls, side) ||
           directions_have(drawing_cell(drawing, beyond)->walls,
                           grid_opposite(drawing->grid, side));
}

// Whether an end is shown by an opening alone: a start at the top, or a goal at the bottom.
bool drawing_has_plain_door(const Drawing *drawing, Cell cell, EndRole role);

// The edge of the outline that is left open for an end at `cell`, or NO_DIRECTION.
Direction drawing_door(const Drawing *drawing, Cell cell, EndRole role);
