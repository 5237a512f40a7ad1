#include "base/decoder.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { FIRST_LEADER = 0xD800, FIRST_TRAILER = 0xDC00, HALF_BITS = 10, NO_UNIT = -1 };

static void find_encoding(Decoder *decoder, FILE *stream) {
    const size_t count = fread(decoder->held, 1, 2, stream);
    decoder->encoding = memcmp(decoder->held, "\xFF\xFE", 2) == 0   ? ENCODING_UTF16_LITTLE
                        : memcmp(decoder->held, "\xFE\xFF", 2) == 0 ? ENCODING_UTF16_BIG
                                                                    : ENCODING_BYTES;
    decoder->held_count = decoder->encoding == ENCODING_BYTES ? count : 0;
}

static int32_t read_unit(const Decoder *decoder, FILE *stream) {
    const int first = getc(stream);
    const int second = getc(stream);
    if (first == EOF || second == EOF) {
        return NO_UNIT;
    }
    return decoder->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static bool is_half(int32_t unit, int32_t first) {
    return unit >= first && unit < first + (1 << HALF_BITS);
}

static bool hold_character(Decoder *decoder, FILE *stream) {
    int32_t character = read_unit(decoder, stream);
    if (character == NO_UNIT) {
        return false;
    }
    if (is_half(character, FIRST_LEADER)) {
        const int32_t trailer = read_unit(decoder, stream);
        character =
            is_half(trailer, FIRST_TRAILER)
                ? 0x10000 + ((character - FIRST_LEADER) << HALF_BITS) + trailer - FIRST_TRAILER
                : TEXT_REPLACEMENT;
    }
    decoder->held_count = (size_t)utf8proc_encode_char(character, decoder->held);
    decoder->held_taken = 0;
    return true;
}

size_t decoder_read(Decoder *decoder, FILE *stream, void *bytes, size_t size) {
    if (decoder->encoding == ENCODING_UNKNOWN) {
        find_encoding(decoder, stream);
    }
    uint8_t *into = bytes;
    size_t count = 0;
    while (count < size) {
        if (decoder->held_taken < decoder->held_count) {
            into[count++] = decoder->held[decoder->held_taken++];
        } else if (decoder->encoding == ENCODING_BYTES) {
            return count + fread(into + count, 1, size - count, stream);
        } else if (!hold_character(decoder, stream)) {
            break;
        }
    }
    return count;
}
