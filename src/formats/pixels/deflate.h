// Compresses and decompresses whole buffers as zlib streams, on any thread.
#pragma once

#include "base/error.h"

typedef struct {
    uint8_t *bytes; // for the caller to free
    size_t size;
} Deflated;

bool deflate_bytes(const uint8_t *bytes, size_t size, Deflated *deflated, Error *error);

// Fails unless the data inflates to exactly `size` bytes.
bool deflate_undo(Deflated deflated, uint8_t *bytes, size_t size, Error *error);
