// What a maze's user calls its cells: x,y; x,y,z above the ground of a maze with storeys or
// bridges; or the a,r,c of a hex labyrinth file (HECS). There the row is 2r + a, the column is c,
// and both may be negative.
#pragma once

#include "maze/shape.h"

typedef struct {
    bool hecs;
    Cell origin;        // the file's own column and row for cell 0,0; the row is even
    int64_t level_rows; // the rows of each level, if there are several; else 0
} Numbering;

// Cells by the names that they have inside the program.
#define PLAIN_NUMBERING ((Numbering){0})

static inline Numbering numbering_of_shape(Shape shape) {
    return (Numbering){.level_rows = shape_levels(shape) > 1 ? shape.height : 0};
}

typedef struct {
    bool given;
    int64_t value;
} ThirdNumber;

// A cell as somebody wrote it. What three numbers mean depends on the maze.
typedef struct {
    Cell pair; // the first two
    ThirdNumber third;
} WrittenCell;

typedef struct {
    int64_t a, r, c;
} Hecs;

static inline Hecs numbering_hecs(Numbering numbering, Cell cell) {
    const int64_t row = cell.y + numbering.origin.y;
    return (Hecs){row & 1, row >> 1, cell.x + numbering.origin.x};
}

// The cell that has this column and row in a labyrinth file.
static inline Cell numbering_from_own(Numbering numbering, Cell own) {
    return (Cell){own.x - numbering.origin.x, own.y - numbering.origin.y};
}

// x,y, and z if it is above the ground.
WrittenCell numbering_written(Numbering numbering, Cell cell);

static inline bool numbering_takes_as_hecs(Numbering numbering, WrittenCell written) {
    return written.third.given && numbering.level_rows == 0;
}

// Fails if it has three numbers, and they mean nothing in this maze.
bool numbering_check_form(Numbering numbering, const Tessellation *tessellation,
                          WrittenCell written, Error *error);

// The cell may be off the grid. A y or a z that no level has gives row -1.
Cell numbering_resolve(Numbering numbering, WrittenCell written);

// Both of those, for a cell that must be on one of the levels. The message calls it `role`.
bool numbering_read(Numbering numbering, Shape shape, WrittenCell written, const char *role,
                    Cell *cell, Error *error);

typedef struct {
    char text[72];
} CellName;

// `x,y`, `x,y,z` or `(a, r, c)`.
CellName numbering_name(Numbering numbering, Cell cell);
CellName written_cell_name(WrittenCell written);

// Reads two numbers or three, with or without brackets.
bool written_cell_take(const char **cursor, WrittenCell *written);

// Fails unless `cell` is on a grid with these bounds. The message calls it `role`.
bool numbering_check_cell(Numbering numbering, Rect bounds, Cell cell, const char *role,
                          Error *error);
