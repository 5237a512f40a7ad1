// Writes a picture in horizontal strips from the top down, for formats that need that order. Worker
// threads paint and encode the strips, and the calling thread writes them.
#pragma once

#include "formats/pixels/picture.h"

// Some whole rows or, where rows are very long, a part of one. How a picture is cut into strips
// does not depend on the number of threads.
typedef struct {
    Rect pixels;
    bool begins_rows, ends_rows;
    const uint8_t *bytes; // each row is any prefix, then its pixels packed to the picture's depth
    int64_t row_bytes;
} Strip;

typedef struct {
    // Encodes a strip, on any thread. Returns one allocation from malloc(), or NULL on failure.
    void *(*encode)(const void *context, const Strip *strip, Progress progress, Error *error);
    // Writes an encoded strip, on the caller's thread and in order.
    bool (*write)(void *context, const void *encoded, Error *error);
    void *context;
    int64_t row_prefix; // the number of zero bytes before each row of the picture
} StripWriter;

bool strips_run(const Picture *picture, StripWriter writer, Progress progress, Error *error);
