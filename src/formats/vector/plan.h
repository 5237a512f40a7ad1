// A maze as a floor plan, for the writers of shapes rather than pixels: SVG, PDF, CSV and OBJ. A
// writer sweeps it row by row from the top, and only a band of rows is in memory at a time.
#pragma once

#include "formats/format.h"

// A point or a direction, in cell edges. 0,0 is the top left of the exported area, and y runs down.
typedef struct {
    double x, y;
} Vec2d;

typedef struct {
    Vec2d from, to;
} Segment;

typedef struct {
    void (*visit)(void *context, Segment segment);
    void *context;
} SegmentVisitor;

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
    double bytes_a_cell[GRID_COUNT]; // roughly
    bool opens_ends;
} PlanRules;

// Cells beyond the area are all zero.
typedef struct {
    uint8_t walls; // a DirectionSet
    bool inside;   // of the maze's outline, rather than masked out
    bool filled;
    bool rough;
} PlanCell;

typedef struct {
    const Export *export;
    const Output *output; // a sweep stops if writing to this fails; may be NULL
    Grid grid;
    Rect area;
    bool thick;                  // the block style
    bool masked;                 // the maze's outline need not be a rectangle
    bool opens_ends;             // never in a block maze, which has its own gaps
    int64_t top_row, bottom_row; // of the outline
    int32_t sweeps_done;
    int32_t sweeps_expected; // set by the writer, so that progress runs once from 0 to 1

    Rect band;
    PlanCell *cells;
} FloorPlan;

// Estimates the file's size. Like plan_create(), it refuses a maze that is past the rules' limits.
bool plan_forecast(const Export *export, const PlanRules *rules, double *bytes, Error *error);

// Destroy it whether or not this succeeds.
bool plan_create(FloorPlan *plan, const Export *export, const PlanRules *rules,
                 const Output *output, Error *error);
void plan_destroy(FloorPlan *plan);

// The share of the export's progress that belongs to the next sweep or, after the last, to the
// route.
ProgressRange plan_progress(const FloorPlan *plan);

// Visits each row of the area, and the one beyond at either end. During a visit, the cells of that
// row and of those beside it can be asked about, to two columns beyond the area.
bool plan_sweep(FloorPlan *plan, void (*visit_row)(void *context, int64_t y), void *context,
                Error *error);

static inline PlanCell *plan_cell(const FloorPlan *plan, Cell cell) {
    return &plan->cells[(cell.y - plan->band.y) * plan->band.width + cell.x - plan->band.x];
}

static inline bool plan_has_wall(const FloorPlan *plan, Cell cell, Direction side) {
    const Cell beyond = grid_neighbour(plan->grid, cell, side);
    return directions_have(plan_cell(plan, cell)->walls, side) ||
           directions_have(plan_cell(plan, beyond)->walls, grid_opposite(plan->grid, side));
}

// The edge of the outline that is left open for an end at `cell`, or NO_DIRECTION.
Direction plan_entrance(const FloorPlan *plan, Cell cell);
Direction plan_exit(const FloorPlan *plan, Cell cell);

typedef struct {
    char text[512];
} PlanTitle;

// One line of UTF-8 that XML and cairo both accept. It names the window, if there is one.
PlanTitle plan_title(const Export *export);
