#include "formats/decoding/decoder.h"

#include "base/memory.h"

#include <inttypes.h>

enum { MOST_PIXELS_A_BYTE = 1 << 14 }; // a blank PNG of one bit a pixel packs half as many

bool decoder_fail(const Decoder *decoder, const char *reason) {
    return FAIL(decoder->error, "%s: this %s is damaged (%s); copy or save it again", decoder->name,
                decoder->format, reason);
}

bool decoder_check_size(const Decoder *decoder, int64_t width, int64_t height) {
    if (width <= 0 || height <= 0) {
        return decoder_fail(decoder, "it has no pixels");
    }
    if (width * height > INT64_C(1) << decoder->options.most_pixels_log2) {
        return FAIL(decoder->error,
                    "%s: %" PRId64 "x%" PRId64 " pixels is over the limit of 2^%" PRId32 " %s",
                    decoder->name, width, height, decoder->options.most_pixels_log2,
                    decoder->options.limit_advice);
    }
    return decoder->has_any_density ||
           width * height <= (int64_t)decoder->size * MOST_PIXELS_A_BYTE ||
           decoder_fail(decoder, DECODER_ENDS_EARLY);
}

bool decoder_allocate(Decoder *decoder, int64_t width, int64_t height) {
    if (!decoder_check_size(decoder, width, height)) {
        return false;
    }
    decoder->pixmap =
        (Pixmap){memory_zeroed((uint64_t)(width * height), 4), (int32_t)width, (int32_t)height};
    return decoder->pixmap.pixels || FAIL_NO_MEMORY(decoder->error);
}
