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
} Scribe;

// Expects `steps` calls of scribe_reach().
void scribe_begin(Scribe *scribe, const Export *export, Output *output, double steps, Error *error);

// Brings a cell of the area into the window. False once the scribe has stopped.
bool scribe_reach(Scribe *scribe, Cell cell, Spot *spot);

void scribe_put(Scribe *scribe, const char *text);
void scribe_put_number(Scribe *scribe, int64_t number);

// The writer's result.
bool scribe_end(Scribe *scribe);

static inline double scribe_cell_count(const Export *export) {
    return rect_cell_count(export_area(export));
}
