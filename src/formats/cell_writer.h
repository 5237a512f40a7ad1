// A helper for text formats that write a maze cell by cell, in reading order. It keeps only a
// bounded window of the maze in memory, buffers the text, and reports progress.
#pragma once

#include "formats/format.h"

typedef struct {
    const Export *export;
    Output *output;
    Error *error;
    Rect area;
    Maze window;
    uint64_t steps, step_total;
    bool stopped; // by an error, or because it was cancelled
    size_t text_length;
    char text[1 << 14];
} CellWriter;

// `steps` is the number of calls of cell_writer_seek() to expect, for reporting progress.
void cell_writer_begin(CellWriter *out, const Export *export, Output *output, double steps,
                       Error *error);

// Loads `cell` into `window` if need be, and gives its index there. False once writing has stopped.
bool cell_writer_seek(CellWriter *out, Cell cell, CellIndex *index);

void cell_writer_put(CellWriter *out, const char *text);
void cell_writer_put_number(CellWriter *out, int64_t number);

// Flushes the text and frees the window. False if writing stopped early.
bool cell_writer_end(CellWriter *out);
