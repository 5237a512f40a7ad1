// What a maze's user calls its cells: x,y, or the a,r,c of a hex labyrinth file (HECS). There the
// row is 2r + a, the column is c, and both may be negative.
#pragma once

#include "maze/grid.h"

typedef struct {
    bool hecs;
    Cell origin; // the file's own column and row for cell 0,0; the row is even
} Numbering;

// A cell as somebody wrote it.
typedef struct {
    bool hecs; // then `cell` is a file's own column and row
    Cell cell;
} WrittenCell;

typedef struct {
    int64_t a, r, c;
} Hecs;

static inline Hecs numbering_hecs(Numbering numbering, Cell cell) {
    const int64_t row = cell.y + numbering.origin.y;
    return (Hecs){row & 1, row >> 1, cell.x + numbering.origin.x};
}

static inline Cell numbering_resolve(Numbering numbering, WrittenCell written) {
    const Cell origin = written.hecs ? numbering.origin : (Cell){0, 0};
    return (Cell){written.cell.x - origin.x, written.cell.y - origin.y};
}

typedef struct {
    char text[72];
} CellName;

// `x,y` or `(a, r, c)`.
CellName numbering_name(Numbering numbering, Cell cell);

// Reads two numbers or three, with or without brackets.
bool written_cell_take(const char **cursor, WrittenCell *written);

// Fails unless `cell` is on a grid with these bounds. The message calls it `role`.
bool numbering_check_cell(Numbering numbering, Rect bounds, Cell cell, const char *role,
                          Error *error);
