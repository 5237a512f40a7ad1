// The state that the decoder of each picture format works on, and the checks that they all share.
#pragma once

#include "base/input.h"
#include "formats/decoding/orientation.h"

typedef struct {
    uint8_t *pixels; // rows of RGBA from the top; release with free()
    int32_t width, height;
} Pixmap;

typedef struct {
    size_t most_bytes;
    int32_t most_pixels_log2;
    const char *limit_advice; // ends the message "... is over the limit of 2^N"
    bool stb_jpeg_pixels;     // gives a JPEG the exact pixel values that stb_image finds in it
} PixmapOptions;

typedef struct {
    const uint8_t *bytes; // the whole file
    size_t size;
    const char *name;
    const char *format; // for messages, such as "JPEG"
    PixmapOptions options;
    bool has_any_density; // a few bytes of this format can describe a picture of any size
    Pixmap pixmap;        // not yet turned upright; the caller frees it even on failure
    Orientation orientation;
    Error *error;
} Decoder;

bool bmp_decode(Decoder *decoder);
bool jpeg_decode(Decoder *decoder);
bool webp_decode(Decoder *decoder);
bool netpbm_decode(Decoder *decoder);
bool svg_decode(Decoder *decoder);
bool stb_decode(Decoder *decoder); // GIF, or whatever else stb_image reads
bool stb_decode_png(Decoder *decoder);

// Refuses a size that is past the limit, or is more than the file could hold.
bool decoder_check_size(const Decoder *decoder, int64_t width, int64_t height);

// Checks the size, and gives the pixmap zeroed pixels.
bool decoder_allocate(Decoder *decoder, int64_t width, int64_t height);

// Reports that the file is damaged, and returns false.
bool decoder_fail(const Decoder *decoder, const char *reason);

#define DECODER_ENDS_EARLY "it ends early"
