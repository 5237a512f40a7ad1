// zlib streams held whole in memory, from any thread.
#pragma once

#include "base/error.h"

typedef struct {
    uint8_t *bytes; // for the caller to free
    size_t size;
} Deflated;

bool deflate_bytes(const uint8_t *bytes, size_t size, Deflated *deflated, Error *error);

// It must come to exactly `size` bytes.
bool deflate_undo(Deflated deflated, uint8_t *bytes, size_t size, Error *error);
