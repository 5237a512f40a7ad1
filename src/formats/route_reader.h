// Reads the cells of a route file, in the forms that programs and spreadsheets write: one a line,
// a table with a heading, or a printed list such as `[(0, 0), (0, 1)]`.
#pragma once

#include "formats/line_stream.h"
#include "maze/numbering.h"

// Which fields of a table hold x, y and z, counted from 1; 0 for one that its heading lacks.
typedef struct {
    int32_t x, y, z, count;
} RouteColumns;

typedef struct {
    LineStream stream;
    const char *rest; // the cells still to come in the current line, or NULL
    bool begun;
    int32_t titles;
    RouteColumns columns;
} RouteReader;

void route_reader_open(RouteReader *reader, Input *input);

// False at the end, or after a fault, which also sets `stream.failed`.
bool route_reader_next(RouteReader *reader, WrittenCell *cell, Error *error);
