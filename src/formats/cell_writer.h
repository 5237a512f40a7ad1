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
} CellWriter;

// Expects `steps` calls of cell_writer_seek().
void cell_writer_begin(CellWriter *out, const Export *export, Output *output, double steps,
                       Error *error);

// Brings a cell of the area into the window. False once the scribe has stopped.
bool cell_writer_seek(CellWriter *out, Cell cell, CellIndex *index);

void cell_writer_put(CellWriter *out, const char *text);
void cell_writer_put_number(CellWriter *out, int64_t number);

// The writer's result.
bool cell_writer_end(CellWriter *out);
