// A grid in which each symbol is one block, and what its symbols mean.
#pragma once

#include "formats/text/grid_rows.h"

typedef struct {
    GridRows rows;
    int64_t left; // the column of the first block
    int64_t column_pitch;
    Rect area;
} SymbolGrid;

// With `indent_is_floor`, the blanks to the left of all the rows are blocks too.
SymbolGrid symbol_grid_measure(const GridRows *rows, bool indent_is_floor);

// Leaves out any words beside a drawing, such as `<-- exit`.
void symbol_grid_crop_remarks(SymbolGrid *grid);

static inline int64_t symbol_grid_line(const SymbolGrid *grid, int64_t y) {
    return grid->rows.range.first + y * grid->rows.line_pitch;
}

static inline int64_t symbol_grid_column(const SymbolGrid *grid, int64_t x) {
    return grid->left + x * grid->column_pitch;
}

static inline Symbol symbol_grid_at(const SymbolGrid *grid, int64_t x, int64_t y) {
    return line_at(grid->rows.ascii->lines[symbol_grid_line(grid, y)], symbol_grid_column(grid, x));
}

typedef enum { ROLE_FLOOR, ROLE_WALL, ROLE_MUD, ROLE_START, ROLE_GOAL } Role;

typedef struct {
    Role of[SYMBOL_COUNT];
    bool goal_is_guess; // its symbol is no usual marker, and merely the only one that occurs once
} Legend;

// Makes the blocks. If `ends` is not NULL, it gets those that are marked.
bool symbol_grid_build(const SymbolGrid *grid, const Legend *legend, Maze *maze, Ends *ends,
                       Error *error);

// Spaces that pad every row to one length are floor, if the rows have no wall on that side.
void symbol_grid_keep_padding(SymbolGrid *grid, const Legend *legend);

// How often each symbol of a grid occurs, and where.
typedef struct {
    SymbolCounts all, border;
    int64_t beside_itself[SYMBOL_COUNT]; // how often a symbol has its like to the left or above
    Cell first[SYMBOL_COUNT];
    int64_t rightmost[SYMBOL_COUNT];
    Symbol under_ends; // at both of the ends that are written beside the grid, or 0
} SymbolStats;

void symbol_grid_count(const SymbolGrid *grid, SymbolStats *stats);
