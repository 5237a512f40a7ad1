// What pixmap.c shares with the decoder of each file format.
#pragma once

#include "formats/decoding/orientation.h"
#include "formats/decoding/pixmap.h"

typedef struct {
    const uint8_t *bytes; // the whole file
    size_t size;
    const char *name;
    const char *format; // for messages, such as "JPEG"
    PixmapOptions options;
    Pixmap pixmap; // as stored; the caller releases it even on failure
    Orientation orientation;
    Error *error;
} Decoder;

bool bmp_decode(Decoder *decoder);
bool jpeg_decode(Decoder *decoder);
bool stb_decode(Decoder *decoder); // GIF, or whatever else stb_image reads
bool stb_decode_png(Decoder *decoder);

// Refuses a size that is past the limit, or is more than the file could hold.
bool decoder_check_size(const Decoder *decoder, int64_t width, int64_t height);

// Checks the size, and gives the pixmap zeroed pixels.
bool decoder_allocate(Decoder *decoder, int64_t width, int64_t height);

// Always false.
bool decoder_fail(const Decoder *decoder, const char *reason);

#define DECODER_ENDS_EARLY "it ends early"
