// Decodes Netpbm's PBM, PGM and PPM, each as text (P1 to P3) or as binary (P4 to P6).
#include "formats/decoding/decoder.h"
#include "formats/format.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const uint8_t *at, *end;
    bool is_text;
    bool is_bitmap; // a bit a pixel, where 1 is black
    int32_t channels;
    int64_t width, height;
    int64_t white;
} Netpbm;

// A comment runs from # to the end of its line.
static void skip_space(Netpbm *picture) {
    for (bool in_comment = false; picture->at < picture->end; picture->at++) {
        const uint8_t byte = *picture->at;
        in_comment = byte == '#' || (in_comment && byte != '\n' && byte != '\r');
        if (!in_comment && !isspace(byte)) {
            return;
        }
    }
}

// -1 if there is no number.
static int64_t take_number(Netpbm *picture, int32_t most_digits) {
    skip_space(picture);
    int64_t number = -1;
    for (; most_digits > 0 && picture->at < picture->end && isdigit(*picture->at); most_digits--) {
        number = max_i64(number, 0) * 10 + (*picture->at++ - '0');
    }
    return number;
}

static bool take_header(const uint8_t *bytes, size_t size, Netpbm *picture) {
    enum { MOST_DIGITS = 9 };
    if (size < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6' || !isspace(bytes[2])) {
        return false;
    }
    const int32_t kind = bytes[1] - '1';
    *picture = (Netpbm){bytes + 2, bytes + size, .is_text = kind < 3, .is_bitmap = kind % 3 == 0,
                        .channels = kind % 3 == 2 ? 3 : 1};
    picture->width = take_number(picture, MOST_DIGITS);
    picture->height = take_number(picture, MOST_DIGITS);
    picture->white = picture->is_bitmap ? 1 : take_number(picture, MOST_DIGITS);
    // One blank ends the header, as the first byte of a binary picture may look like another.
    return picture->width >= 0 && picture->height >= 0 && picture->white > 0 &&
           picture->white <= UINT16_MAX && picture->at < picture->end && isspace(*picture->at++);
}

// "P1" could also be the title of a drawing, above its size.
bool netpbm_recognise(const Input *input) {
    Netpbm picture;
    return take_header(input->head, input->head_size, &picture) &&
           (!picture.is_text || take_number(&picture, 1) >= 0);
}

// -1 at the end of the file, or at something that is no number.
static int64_t take_sample(Netpbm *picture, int64_t x) {
    if (picture->is_text) {
        return take_number(picture, picture->is_bitmap ? 1 : 6);
    }
    const int64_t size = picture->white > UINT8_MAX ? 2 : 1;
    if (picture->end - picture->at < size) {
        return -1;
    }
    const int64_t sample = size == 2 ? picture->at[0] << 8 | picture->at[1] : picture->at[0];
    picture->at += picture->is_bitmap ? x % 8 == 7 || x + 1 == picture->width : size;
    return picture->is_bitmap ? sample >> (7 - x % 8) & 1 : sample;
}

bool netpbm_decode(Decoder *decoder) {
    Netpbm picture;
    if (!take_header(decoder->bytes, decoder->size, &picture)) {
        return decoder_fail(decoder, "its header makes no sense");
    }
    if (!decoder_allocate(decoder, picture.width, picture.height)) {
        return false;
    }
    for (int64_t i = 0; i < picture.width * picture.height; i++) {
        uint8_t *pixel = &decoder->pixmap.pixels[i * 4];
        for (int32_t channel = 0; channel < picture.channels; channel++) {
            const int64_t sample = take_sample(&picture, i % picture.width);
            if (sample < 0 || sample > picture.white) {
                return decoder_fail(decoder, sample < 0 && picture.end - picture.at < 2
                                                 ? DECODER_ENDS_EARLY
                                                 : "its pixels make no sense");
            }
            const int64_t brightness = picture.is_bitmap ? 1 - sample : sample;
            // Grey fills all three channels. Colour overwrites the later ones in turn.
            memset(&pixel[channel], (int)((brightness * 255 + picture.white / 2) / picture.white),
                   (size_t)(3 - channel));
        }
        pixel[3] = 255;
    }
    return true;
}
