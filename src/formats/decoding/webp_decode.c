// Decodes a WebP with libwebp.
#include "formats/decoding/decoder.h"

#include <string.h>
#include <webp/decode.h>

// libwebp's decoder passes over the EXIF chunk.
static Orientation find_orientation(const Decoder *decoder) {
    enum { FILE_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, PREFIX_SIZE = 6 };
    for (size_t at = FILE_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= decoder->size;) {
        const uint8_t *chunk = &decoder->bytes[at];
        const size_t length =
            (size_t)chunk[7] << 24 | (size_t)chunk[6] << 16 | (size_t)chunk[5] << 8 | chunk[4];
        if (length > decoder->size - at - CHUNK_HEADER_SIZE) {
            break;
        }
        if (memcmp(chunk, "EXIF", 4) == 0) {
            // Some writers keep the prefix that the same data has in a JPEG.
            const uint8_t *data = &chunk[CHUNK_HEADER_SIZE];
            const size_t prefix =
                length >= PREFIX_SIZE && memcmp(data, "Exif\0", PREFIX_SIZE) == 0 ? PREFIX_SIZE : 0;
            return orientation_from_exif(data + prefix, length - prefix);
        }
        at += CHUNK_HEADER_SIZE + length + length % 2;
    }
    return (Orientation){0};
}

static bool check_status(const Decoder *decoder, VP8StatusCode status) {
    if (status == VP8_STATUS_OUT_OF_MEMORY) {
        return FAIL_NO_MEMORY(decoder->error);
    }
    return status == VP8_STATUS_OK ||
           decoder_fail(decoder, status == VP8_STATUS_NOT_ENOUGH_DATA ? DECODER_ENDS_EARLY
                                                                      : "its pixels make no sense");
}

bool webp_decode(Decoder *decoder) {
    WebPDecoderConfig config;
    WebPInitDecoderConfig(&config);
    if (!check_status(decoder, WebPGetFeatures(decoder->bytes, decoder->size, &config.input))) {
        return false;
    }
    if (config.input.has_animation) {
        return FAIL_AS(decoder->error, ERROR_NOT_A_MAZE,
                       "%s: this WebP is an animation; save one frame as a PNG", decoder->name);
    }
    if (!decoder_allocate(decoder, config.input.width, config.input.height)) {
        return false;
    }
    const Pixmap pixmap = decoder->pixmap;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = true;
    config.output.u.RGBA = (WebPRGBABuffer){pixmap.pixels, pixmap.width * 4,
                                            (size_t)pixmap.width * (size_t)pixmap.height * 4};
    decoder->orientation = find_orientation(decoder);
    return check_status(decoder, WebPDecode(decoder->bytes, decoder->size, &config));
}
