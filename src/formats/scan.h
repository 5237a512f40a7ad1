// For writers that spell a maze out cell by cell, in reading order. It holds one bounded window at
// a time, gathers small pieces of text into large writes, and reports progress.
#pragma once

#include "formats/format.h"

typedef struct {
    const Export *export;
    Output *output;
    Error *error;
    Rect area;
    Maze window;
    uint64_t steps, step_total;
    bool stopped; // by a fault, or on request
    size_t text_length;
    char text[1 << 14];
} Scan;

// Expects `steps` calls of scan_to().
void scan_begin(Scan *scan, const Export *export, Output *output, double steps, Error *error);

// Brings a cell of the area into the window. False once the scan has stopped.
bool scan_to(Scan *scan, Cell cell, Spot *spot);

void scan_put(Scan *scan, const char *text);
void scan_put_number(Scan *scan, int64_t number);

// The writer's result.
bool scan_end(Scan *scan);

static inline double scan_cell_count(const Export *export) {
    return rect_cell_count(export_area(export));
}
