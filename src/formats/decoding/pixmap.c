#include "formats/decoding/pixmap.h"

#include "formats/format.h"
#include "formats/unsupported.h"

#include <stdlib.h>
#include <string.h>

static bool begins_with(const Input *input, const char *magic) {
    return input->head_size >= strlen(magic) && memcmp(input->head, magic, strlen(magic)) == 0;
}

bool png_recognise(const Input *input) {
    return begins_with(input, "\x89PNG\r\n\x1a\n");
}

bool bmp_recognise(const Input *input) {
    // Two letters could begin anything, so look also for the small size of the second header.
    return begins_with(input, "BM") && input->head_size >= 18 && input->head[14] >= 12 &&
           memcmp(&input->head[15], "\0\0", 3) == 0;
}

bool jpeg_recognise(const Input *input) {
    return begins_with(input, "\xff\xd8\xff");
}

bool gif_recognise(const Input *input) {
    return begins_with(input, "GIF87a") || begins_with(input, "GIF89a");
}

bool webp_recognise(const Input *input) {
    return begins_with(input, "RIFF") && input->head_size >= 12 &&
           memcmp(&input->head[8], "WEBP", 4) == 0;
}

typedef struct {
    const char *name;
    RecogniseFunction *recognise;
    bool (*decode)(Decoder *decoder);
    bool has_any_density;
} Codec;

static const Codec codecs[] = {
    {"PNG", png_recognise, stb_decode_png, false},
    {"JPEG", jpeg_recognise, jpeg_decode, false},
    {"BMP", bmp_recognise, bmp_decode, false},
    {"GIF", gif_recognise, stb_decode, false},
    {"WebP", webp_recognise, webp_decode, true},
    {"Netpbm picture", netpbm_recognise, netpbm_decode, false},
    {"SVG", svg_recognise, svg_decode, true},
};

static const Codec *find_codec(const Input *input, Error *error) {
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        if (codecs[i].recognise(input)) {
            return &codecs[i];
        }
    }
    FAIL(error, "%s: cannot read it as a PNG, JPEG, BMP, GIF, WebP, PBM, PGM, PPM or SVG: it is %s",
         input->name, input->head_size ? "some other kind of file" : "empty");
    unsupported_explain(input, error);
    return NULL;
}

static bool turn_upright(Pixmap *pixmap, Orientation orientation, Error *error) {
    uint8_t *upright =
        orientation_turn_upright(orientation, pixmap->pixels, 4, &pixmap->width, &pixmap->height);
    pixmap->pixels = upright ? upright : pixmap->pixels;
    return upright || FAIL_NO_MEMORY(error);
}

// `decoder` needs only its bytes, name, options and error.
static bool decode(const Codec *codec, Decoder decoder, Pixmap *pixmap) {
    decoder.format = codec->name;
    decoder.has_any_density = codec->has_any_density;
    if (!codec->decode(&decoder) ||
        !turn_upright(&decoder.pixmap, decoder.orientation, decoder.error)) {
        free(decoder.pixmap.pixels);
        return false;
    }
    *pixmap = decoder.pixmap;
    return true;
}

bool pixmap_read(Input *input, PixmapOptions options, Pixmap *pixmap, Error *error) {
    *pixmap = (Pixmap){0};
    const Codec *codec = find_codec(input, error);
    size_t size = 0;
    char *content = codec ? input_read_all(input, options.most_bytes, &size, error) : NULL;
    const Decoder decoder = {(const uint8_t *)content, size, input->name, .options = options,
                             .error = error};
    const bool ok = content && decode(codec, decoder, pixmap);
    free(content);
    return ok;
}

static void put_on_white(Pixmap pixmap) {
    const uint8_t *end = pixmap.pixels + (size_t)pixmap.width * (size_t)pixmap.height * 4;
    for (uint8_t *pixel = pixmap.pixels; pixel < end; pixel += 4) {
        for (size_t channel = 0; pixel[3] < 255 && channel < 3; channel++) {
            pixel[channel] = (uint8_t)(255 - (255 - pixel[channel]) * pixel[3] / 255);
        }
        pixel[3] = 255;
    }
}

bool pixmap_of_picture_file(const PictureFile *file, const char *name, Pixmap *pixmap,
                            Error *error) {
    *pixmap = (Pixmap){0};
    Input head = {.name = name};
    head.head_size = file->size < sizeof head.head ? file->size : sizeof head.head;
    memcpy(head.head, file->bytes, head.head_size);
    const Codec *codec = find_codec(&head, error);
    const PixmapOptions options = {.most_pixels_log2 = 27,
                                   .limit_advice = "for drawing on; use --style blocks"};
    if (!codec ||
        !decode(codec, (Decoder){file->bytes, file->size, name, .options = options, .error = error},
                pixmap)) {
        return false;
    }
    put_on_white(*pixmap);
    return true;
}
