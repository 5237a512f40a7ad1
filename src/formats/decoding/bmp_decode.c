// Decodes a Windows or OS/2 BMP. stb_image reads no run-length BMP, loses the last four colours of
// an OS/2 palette, and mishandles a gap before the pixels.
#include "formats/decoding/decoder.h"

#include <stdlib.h>
#include <string.h>

// Where the header's fields lie. The oldest header, from OS/2, has its own layout.
enum { PIXELS_AT = 10, INFO = 14, WIDTH = 18, HEIGHT = 22, DEPTH = 28, METHOD = 30, MASKS = 54 };
enum { OS2_INFO_SIZE = 12, OS2_HEIGHT = 20, OS2_DEPTH = 24, INFO_SIZE_WITH_ALPHA = 56 };

typedef enum { METHOD_PLAIN, METHOD_RUNS_8, METHOD_RUNS_4, METHOD_MASKS } Method;

// In run-length data, a count of 0 is followed by one of these codes. Any higher code is the number
// of literal pixels that follow.
enum { END_ROW, END_PICTURE, JUMP };

typedef struct {
    Decoder *decoder;
    int64_t width, height;
    bool top_down;
    uint32_t depth; // bits a pixel
    Method method;
    int64_t pixels_at;
    uint32_t masks[4];       // for red, green, blue and alpha, above 8 bits a pixel
    uint8_t palette[256][4]; // for 8 bits a pixel or fewer
} Bmp;

// Reads a little-endian number of `length` bytes, or 0 if it lies past the end of the file.
static uint32_t number_at(const Decoder *decoder, int64_t at, uint32_t length) {
    uint32_t number = 0;
    for (uint32_t i = 0; at + length <= (int64_t)decoder->size && i < length; i++) {
        number |= (uint32_t)decoder->bytes[at + i] << 8 * i;
    }
    return number;
}

static void read_masks(Bmp *bmp, uint32_t info_size) {
    const uint32_t usual[2][4] = {{0x7C00, 0x3E0, 0x1F, 0},
                                  {0xFF0000, 0xFF00, 0xFF, bmp->depth == 32 ? 0xFF000000 : 0}};
    for (int64_t i = 0; i < 4; i++) {
        if (bmp->method != METHOD_MASKS) {
            bmp->masks[i] = usual[bmp->depth > 16][i];
        } else if (i < 3 || info_size >= INFO_SIZE_WITH_ALPHA) {
            bmp->masks[i] = number_at(bmp->decoder, MASKS + 4 * i, 4);
        }
    }
}

static void read_palette(Bmp *bmp, int64_t at, int64_t entry_size) {
    for (size_t i = 0; i < COUNT_OF(bmp->palette); i++, at += entry_size) {
        const uint32_t rgb = at + entry_size <= bmp->pixels_at ? number_at(bmp->decoder, at, 3) : 0;
        const uint8_t rgba[] = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX};
        memcpy(bmp->palette[i], rgba, sizeof rgba);
    }
}

static bool is_known_kind(uint32_t method, uint32_t depth) {
    switch (method) {
    case METHOD_PLAIN:
        return depth == 24 || (depth > 0 && 32 % depth == 0);
    case METHOD_RUNS_8:
        return depth == 8;
    case METHOD_RUNS_4:
        return depth == 4;
    default:
        return method == METHOD_MASKS && (depth == 16 || depth == 32);
    }
}

static bool read_header(Bmp *bmp) {
    const Decoder *decoder = bmp->decoder;
    const uint32_t info_size = number_at(decoder, INFO, 4);
    const bool os2 = info_size == OS2_INFO_SIZE;
    const int64_t height = (int32_t)number_at(decoder, os2 ? OS2_HEIGHT : HEIGHT, os2 ? 2 : 4);
    const uint32_t method = INFO + info_size > METHOD ? number_at(decoder, METHOD, 4) : 0;
    bmp->width = (int32_t)number_at(decoder, WIDTH, os2 ? 2 : 4);
    bmp->height = llabs(height);
    bmp->top_down = height < 0;
    bmp->depth = number_at(decoder, os2 ? OS2_DEPTH : DEPTH, 2);
    bmp->pixels_at = number_at(decoder, PIXELS_AT, 4);
    if (max_i64(bmp->pixels_at, INFO + info_size) > (int64_t)decoder->size) {
        return decoder_fail(decoder, DECODER_ENDS_EARLY);
    }
    if (bmp->pixels_at < INFO + info_size) {
        return decoder_fail(decoder, "its header makes no sense");
    }
    if (!is_known_kind(method, bmp->depth)) {
        return FAIL(decoder->error, "%s: this BMP is of a rare kind; save it as a PNG",
                    decoder->name);
    }
    bmp->method = (Method)method;
    read_masks(bmp, info_size);
    read_palette(bmp, INFO + info_size, os2 ? 3 : 4);
    return true;
}

// Rows are counted in the file's order.
static uint8_t *pixel_at(const Bmp *bmp, int64_t x, int64_t row) {
    const int64_t y = bmp->top_down ? row : bmp->height - 1 - row;
    return &bmp->decoder->pixmap.pixels[(y * bmp->width + x) * 4];
}

// Indices are packed from each byte's highest bits down.
static const uint8_t *indexed_colour(const Bmp *bmp, const uint8_t *indices, int64_t index) {
    const int64_t bit = index * bmp->depth;
    return bmp->palette[indices[bit / 8] >> (8 - bmp->depth - bit % 8) & ((1 << bmp->depth) - 1)];
}

// Extracts the bits under `mask`, which must not be 0, and scales them to eight bits.
static uint8_t channel_of(uint32_t value, uint32_t mask) {
    const int32_t above = __builtin_clz(mask);
    uint32_t bits = (value & mask) << above;
    for (int32_t count = 32 - above - __builtin_ctz(mask); count < 8; count *= 2) {
        bits |= bits >> count;
    }
    return (uint8_t)(bits >> 24);
}

static void decode_row(const Bmp *bmp, int64_t at, uint8_t *pixels) {
    for (int64_t x = 0; x < bmp->width; x++, pixels += 4) {
        if (bmp->depth <= 8) {
            memcpy(pixels, indexed_colour(bmp, &bmp->decoder->bytes[at], x), 4);
            continue;
        }
        const uint32_t value = number_at(bmp->decoder, at + x * bmp->depth / 8, bmp->depth / 8);
        for (size_t i = 0; i < 4; i++) {
            pixels[i] = bmp->masks[i] ? channel_of(value, bmp->masks[i]) : 0;
        }
    }
}

// Most BMPs have no alpha, or leave its byte at 0 throughout.
static void make_opaque_if_all_clear(const Pixmap *pixmap) {
    const int64_t size = (int64_t)pixmap->width * pixmap->height * 4;
    for (int64_t i = 3; i < size; i += 4) {
        if (pixmap->pixels[i]) {
            return;
        }
    }
    for (int64_t i = 3; i < size; i += 4) {
        pixmap->pixels[i] = UINT8_MAX;
    }
}

// Each row is padded to four bytes, though some programs leave the last one short.
static bool decode_rows(const Bmp *bmp) {
    const int64_t row_size = divide_up(bmp->width * bmp->depth, 8);
    const int64_t stride = divide_up(row_size, 4) * 4;
    if (bmp->pixels_at + (bmp->height - 1) * stride + row_size > (int64_t)bmp->decoder->size) {
        return false;
    }
    for (int64_t row = 0; row < bmp->height; row++) {
        decode_row(bmp, bmp->pixels_at + row * stride, pixel_at(bmp, 0, row));
    }
    make_opaque_if_all_clear(&bmp->decoder->pixmap);
    return true;
}

// Paints a run of `count` pixels, whose indices repeat every `period`. Rows are padded, so pixels
// past the right edge are dropped.
static void paint(const Bmp *bmp, Cell *cursor, const uint8_t *indices, int64_t period,
                  int64_t count) {
    for (int64_t i = 0; i < count && cursor->x < bmp->width; i++, cursor->x++) {
        memcpy(pixel_at(bmp, cursor->x, cursor->y), indexed_colour(bmp, indices, i % period), 4);
    }
}

static bool decode_runs(const Bmp *bmp) {
    const uint8_t *bytes = bmp->decoder->bytes;
    const int64_t end = (int64_t)bmp->decoder->size;
    for (int64_t i = 0; i < bmp->width * bmp->height; i++) {
        // Shows wherever the runs skip pixels.
        memcpy(&bmp->decoder->pixmap.pixels[4 * i], bmp->palette[0], 4);
    }
    Cell cursor = {0, 0};
    for (int64_t at = bmp->pixels_at; cursor.y < bmp->height && at + 2 <= end;) {
        const uint8_t count = bytes[at];
        const uint8_t code = bytes[at + 1];
        const int64_t listed = divide_up((int64_t)code * bmp->depth, 8); // in bytes
        at += 2;
        if (count > 0) {
            paint(bmp, &cursor, &code, 8 / bmp->depth, count);
        } else if (code == END_ROW || code == END_PICTURE) {
            cursor = (Cell){0, code == END_ROW ? cursor.y + 1 : bmp->height};
        } else if (code == JUMP && at + 2 <= end) {
            cursor.x += bytes[at++];
            cursor.y += bytes[at++];
        } else if (code > JUMP && at + listed <= end) {
            paint(bmp, &cursor, &bytes[at], code, code);
            at += listed + listed % 2;
        } else {
            return false;
        }
    }
    return cursor.y >= bmp->height;
}

bool bmp_decode(Decoder *decoder) {
    Bmp bmp = {.decoder = decoder};
    if (!read_header(&bmp) || !decoder_allocate(decoder, bmp.width, bmp.height)) {
        return false;
    }
    const bool runs = bmp.method == METHOD_RUNS_8 || bmp.method == METHOD_RUNS_4;
    return (runs ? decode_runs(&bmp) : decode_rows(&bmp)) ||
           decoder_fail(decoder, DECODER_ENDS_EARLY);
}
