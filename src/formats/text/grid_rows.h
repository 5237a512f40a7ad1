// Finds the lines of a text that are the rows of a grid, among its titles, sizes and legends.
#pragma once

#include "formats/text/ascii_text.h"

typedef struct {
    const AsciiText *ascii;
    LineRange range;
    int64_t line_pitch;  // 2 if every second line is blank
    int64_t count;       // of the lines that are clearly rows; 0 if there is no grid
    int64_t other_count; // the rows of further grids in the same text
    Symbol drawn_wall;   // the wall that the rows were recognised by, or 0
    bool are_plain;      // they hold nothing but that wall, floor, mud and the usual markers
} GridRows;

// Rows that are drawn with #, * or +. These are known by their symbols, so they may have any
// length, or be empty.
GridRows grid_rows_find_drawn(const AsciiText *ascii);

// Rows of any symbols, which are known by their likeness to each other.
GridRows grid_rows_find_alike(const AsciiText *ascii);

// Whether an empty line, or one of sizes, lies among them.
bool grid_rows_have_a_gap(const GridRows *rows);

// The distance between columns: 2 in a drawing with a blank after each character (`# # #`), and
// usually 1. Spacing is believed only if three walls somewhere stand in a row at that distance.
int64_t grid_rows_column_pitch(const GridRows *rows);
