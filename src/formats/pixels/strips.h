// A picture's rows from the top down, for the formats that must have them in that order. Workers
// paint them a strip at a time, ahead of the writer.
#pragma once

#include "formats/pixels/picture.h"

typedef struct {
    // The row is packed to the picture's depth.
    bool (*take)(void *context, const uint8_t *row, Error *error);
    void *context;
} RowTaker;

bool strips_run(const Picture *picture, RowTaker taker, Error *error);
