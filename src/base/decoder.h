// Windows Notepad and PowerShell save text as UTF-16, behind a byte-order mark. A decoder turns
// that into UTF-8 as it is read, so that no reader has to know. All other bytes pass unchanged.
#pragma once

#include "base/common.h"

#include <stdio.h>

typedef enum {
    ENCODING_UNKNOWN, // until the first read
    ENCODING_BYTES,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
} Encoding;

// It begins as zeroes.
typedef struct {
    Encoding encoding;
    uint8_t held[4]; // read from the stream, and not yet handed on
    size_t held_count, held_taken;
} Decoder;

// As fread(): fewer than `size` bytes means the end, or a fault.
size_t decoder_read(Decoder *decoder, FILE *stream, void *bytes, size_t size);
