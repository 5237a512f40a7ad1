// A way to cut the plane into cells: what `--grid` chooses. Each has a file in tessellations/ and a
// line in the table in tessellation.c. It knows one flat level; maze/floor_plan.h does the rest.
#pragma once

#include "base/progress.h"
#include "maze/geometry.h"

// A side of a cell, as seen from the cell behind it.
typedef struct {
    Cell cell;
    Direction back; // the side of `cell` that leads back; NO_DIRECTION if there is no such cell
} Portal;

#define NO_PORTAL ((Portal){.back = NO_DIRECTION})

// A cell seen from above. Side d runs clockwise from corner d to the next. A corner has exactly the
// same value in each cell that shares it, and the corners make a convex polygon.
typedef struct {
    Direction sides;
    Vec2d centre;
    Vec2d corners[MAX_DIRECTIONS];
    float bends[MAX_DIRECTIONS]; // radians that a side turns clockwise as an arc; 0 if straight
} Footprint;

typedef struct Tessellation Tessellation;

// A tessellation laid out at one size.
typedef struct {
    const Tessellation *tessellation;
    int64_t width, height; // as asked for
    uint64_t seed;

    // Filled in by `measure`, from the size alone. Every cell's name lies in `columns` by `rows`,
    // and its footprint in `extent`, whose top left corner is 0,0.
    int64_t columns, rows;
    double cells; // a float, since the count may not fit in 64 bits
    Extent extent;

    void *tables; // the tessellation's own, in one block for free(); may be NULL
} Patch;

// Is given the cells of row `first.y`, from `first.x` to just before `end`.
typedef struct {
    void (*visit)(void *context, Cell first, int64_t end);
    void *context;
} SpanVisitor;

// Three measures of where a cell is, none of which changes by more than one in a move.
enum { AXES = 3 };
typedef struct {
    int64_t along[AXES];
} Axes;

typedef enum {
    HAS_LINKED_ROWS = 1 << 0, // each row is a chain of neighbours, and touches only the next two
    HAS_RINGS = 1 << 1,       // its size is one number, and it runs from the last row to the first
} TessellationTraits;

struct Tessellation {
    char name[16];       // an array, so that its address is a constant for the table of names
    Direction sides;     // the most that a cell has
    Grid grid;           // NO_GRID unless it is a lattice, which can also have storeys
    float spacing;       // the usual distance between the centres of neighbours
    float thickest_wall; // as a share of `spacing`; much more would close its narrowest passages
    TessellationTraits traits;

    // The width that gives a roughly square outline. NULL if that is the height.
    int64_t (*width_for)(int64_t height);

    // Fills in the patch's measures in any case, and refuses a size that it cannot be.
    bool (*measure)(Patch *patch, Error *error);

    // Makes the patch's tables, which `row_length` does without. May be NULL.
    bool (*prepare)(Patch *patch, Progress progress, Error *error);

    // How many cells a row has, from x = 0. NULL if every row has all the columns.
    int64_t (*row_length)(const Patch *patch, int64_t y);

    Footprint (*footprint)(const Patch *patch, Cell cell);

    // Fills in `sides` portals. One beyond the patch's columns and rows counts as none.
    void (*neighbours)(const Patch *patch, Cell cell, Portal *portals);

    Axes (*axes)(const Patch *patch, Cell cell);

    // A cell within a few moves of the one that is nearest to `point`, which may be anywhere.
    // This and the next are NULL if the columns and rows run straight across and down.
    Cell (*near)(const Patch *patch, Vec2d point);

    // Visits, once, at least the cells whose centres are in `extent`.
    void (*cover)(const Patch *patch, Extent extent, SpanVisitor visitor);
};

extern const Tessellation square_tessellation, hex_tessellation, triangle_tessellation,
    round_tessellation;

static inline int64_t patch_row_length(const Patch *patch, int64_t y) {
    return patch->tessellation->row_length ? patch->tessellation->row_length(patch, y)
                                           : patch->columns;
}

static inline bool patch_has_cell(const Patch *patch, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.y < patch->rows &&
           cell.x < patch_row_length(patch, cell.y);
}

// The first is the default.
NameTable tessellation_names(void);
const Tessellation *tessellation_at(size_t index);
size_t tessellation_index(const Tessellation *tessellation);
const Tessellation *tessellation_of_grid(Grid grid);
