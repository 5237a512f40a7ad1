// Decodes a PNG of any colour type into a raster, a row at a time.
#include "base/memory.h"
#include "formats/picture_reading/picture_read.h"

#include <inttypes.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 1 << 24 };
#define MOST_PIXELS (INT64_C(1) << 36)

typedef struct {
    Input *input;
    Error *error;
    png_structp png;
    png_infop info;
    int64_t width, height;
    Orientation orientation;
    int32_t channels; // 0 where a pixel is an index into `palette`
    bool one_bit;     // the indices have one bit each, and are left packed
    Tone palette[PNG_MAX_PALETTE_LENGTH];
    uint8_t colours[PNG_MAX_PALETTE_LENGTH][4]; // RGBA
    uint8_t *pixels;
    uint8_t *rgba;   // for a row of indices
    uint8_t *merged; // the colours of a whole interlaced picture, if the photo needs them
    Tone *tones;
    Raster passes[PNG_INTERLACE_ADAM7_PASSES];
    DecodedPicture picture;
} PngReader;

static void on_error(png_structp png, png_const_charp message) {
    const PngReader *reader = png_get_error_ptr(png);
    if (input_check(reader->input, reader->error)) {
        FAIL(reader->error, "%s: this PNG is damaged (%s); copy or save it again",
             reader->input->name, message);
    }
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void on_bytes(png_structp png, png_bytep bytes, size_t size) {
    if (input_read(png_get_io_ptr(png), bytes, size) < size) {
        png_error(png, "it ends early");
    }
}

static bool check_size(const PngReader *reader) {
    const int64_t pixels = reader->width * reader->height;
    if (max_i64(reader->width, reader->height) > MOST_SIDE || pixels > MOST_PIXELS) {
        return FAIL(reader->error,
                    "%s: %" PRId64 "x%" PRId64 " pixels is over the limit for a PNG, which is 2^24 "
                    "a side and 2^36 in all; crop it or scale it down",
                    reader->input->name, reader->width, reader->height);
    }
    // A byte a pixel is enough for the raster, or for a maze of one-pixel blocks and a search of
    // it.
    if ((uint64_t)pixels > memory_installed_bytes()) {
        return FAIL(reader->error,
                    "%s: %" PRId64 "x%" PRId64 " pixels may need %s of memory, and only %s can be "
                    "had; crop it or scale it down",
                    reader->input->name, reader->width, reader->height,
                    text_bytes((double)pixels).text,
                    text_bytes((double)memory_installed_bytes()).text);
    }
    return true;
}

// The photo need not be gathered if the raster's tones tell the palette's colours apart.
static void set_colour(PngReader *reader, int index, png_color colour, uint8_t alpha) {
    DecodedPicture *picture = &reader->picture;
    const uint8_t rgba[] = {colour.red, colour.green, colour.blue, alpha};
    const Tone tone = tone_of(colour.red, colour.green, colour.blue, alpha);
    const Tone *same = memchr(reader->palette, tone, (size_t)index);
    for (size_t i = 0; same && i < COUNT_OF(rgba); i++) {
        picture->has_tone_colours &= abs(rgba[i] - reader->colours[same - reader->palette][i]) <= 1;
    }
    reader->palette[index] = tone;
    memcpy(reader->colours[index], rgba, sizeof rgba);
    memcpy(picture->tone_colours[tone], rgba, sizeof rgba);
}

static void read_palette(PngReader *reader) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(reader->png, reader->info, &colours, &colour_count);
    png_get_tRNS(reader->png, reader->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < colour_count; i++) {
        set_colour(reader, i, colours[i], i < alpha_count ? alphas[i] : UINT8_MAX);
    }
}

// Palettes and plain greys stay as indices, which is several times faster than expanding them.
static void choose_layout(PngReader *reader) {
    png_structp png = reader->png;
    const int depth = png_get_bit_depth(png, reader->info);
    const int type = png_get_color_type(png, reader->info);
    const bool indexed_grey = type == PNG_COLOR_TYPE_GRAY && depth <= 8 &&
                              !png_get_valid(png, reader->info, PNG_INFO_tRNS);
    const bool indexed = indexed_grey || type == PNG_COLOR_TYPE_PALETTE;
    reader->picture.has_tone_colours = indexed;
    for (int i = 0; indexed_grey && i < 1 << depth; i++) {
        const uint8_t grey = (uint8_t)(i * UINT8_MAX / ((1 << depth) - 1));
        set_colour(reader, i, (png_color){grey, grey, grey}, UINT8_MAX);
    }
    if (type == PNG_COLOR_TYPE_PALETTE) {
        read_palette(reader);
    }
    reader->one_bit = indexed && depth == 1;
    if (reader->one_bit) {
        png_set_packswap(png);
    } else if (indexed) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
    }
    png_read_update_info(png, reader->info);
    reader->channels = indexed ? 0 : png_get_channels(png, reader->info);
}

// The pixels of the row that has just been read, with `channels` of them, or four if it has
// indices.
static const uint8_t *row_colours(PngReader *reader, int64_t width) {
    for (int64_t x = 0; reader->channels == 0 && x < width; x++) {
        const uint8_t index =
            (uint8_t)(reader->one_bit ? reader->pixels[x / 8] >> x % 8 & 1 : reader->pixels[x]);
        memcpy(&reader->rgba[4 * x], reader->colours[index], 4);
    }
    return reader->channels ? reader->pixels : reader->rgba;
}

static int32_t colour_channels(const PngReader *reader) {
    return reader->channels ? reader->channels : 4;
}

// `pass` is that of an interlaced picture, or else negative.
static void keep_colours(PngReader *reader, int pass, int64_t width, int64_t y) {
    const int64_t size = colour_channels(reader);
    const uint8_t *row = row_colours(reader, width);
    if (pass < 0) {
        photo_add_row(&reader->picture.photo, row, (int32_t)size);
        return;
    }
    uint8_t *whole_row = &reader->merged[PNG_ROW_FROM_PASS_ROW(y, pass) * reader->width * size];
    for (int64_t x = 0; x < width; x++) {
        memcpy(&whole_row[PNG_COL_FROM_PASS_COL(x, pass) * size], &row[x * size], (size_t)size);
    }
}

static bool read_rows(PngReader *reader, int pass, int64_t width, int64_t height) {
    Raster *raster = pass < 0 ? &reader->picture.raster : &reader->passes[pass];
    const uint8_t *pixels = reader->pixels;
    Tone *tones = reader->tones;
    raster->width = width;
    while (width > 0 && raster->height < height) {
        png_read_row(reader->png, reader->pixels, NULL);
        if (reader->one_bit) {
            raster_unpack_bits(pixels, width, reader->palette, tones);
        } else if (reader->channels > 0) {
            tones_of(pixels, reader->channels, width, tones);
        } else {
            for (int64_t x = 0; x < width; x++) {
                tones[x] = reader->palette[pixels[x]];
            }
        }
        if (reader->picture.photo.width > 0) {
            keep_colours(reader, pass, width, raster->height);
        }
        if (!raster_add_row(raster, tones, reader->error)) {
            return false;
        }
    }
    return true;
}

static void merge_passes(PngReader *reader, int64_t y) {
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        const Raster *part = &reader->passes[pass];
        if (part->height > 0 && PNG_ROW_IN_INTERLACE_PASS(y, pass)) {
            raster_read_row(part, y >> PNG_PASS_ROW_SHIFT(pass), NULL, reader->pixels);
            for (int64_t x = 0; x < part->width; x++) {
                reader->tones[PNG_COL_FROM_PASS_COL(x, pass)] = reader->pixels[x];
            }
        }
    }
}

// libpng could combine the interlaced passes itself, but only with every pixel in memory at full
// depth, which a huge picture has no room for.
static bool read_interlaced(PngReader *reader) {
    Photo *photo = &reader->picture.photo;
    const int64_t row_size = photo->width > 0 ? reader->width * colour_channels(reader) : 0;
    reader->merged = raster_row_buffer(row_size * reader->height);
    if (!reader->merged) {
        return FAIL_NO_MEMORY(reader->error);
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        if (!read_rows(reader, pass, PNG_PASS_COLS(reader->width, pass),
                       PNG_PASS_ROWS(reader->height, pass))) {
            return false;
        }
    }
    reader->picture.raster.width = reader->width;
    for (int64_t y = 0; y < reader->height; y++) {
        merge_passes(reader, y);
        photo_add_row(photo, &reader->merged[y * row_size], colour_channels(reader));
        if (!raster_add_row(&reader->picture.raster, reader->tones, reader->error)) {
            return false;
        }
    }
    return true;
}

static bool decode(PngReader *reader) {
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, reader->input, on_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Passes over every chunk that does not affect the pixels, some of which inflate hugely.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "eXIf", 1);
    png_read_info(png, reader->info);
    reader->width = png_get_image_width(png, reader->info);
    reader->height = png_get_image_height(png, reader->info);
    if (!check_size(reader)) {
        return false;
    }
    png_bytep exif = NULL;
    png_uint_32 exif_size = 0;
    png_get_eXIf_1(png, reader->info, &exif_size, &exif);
    reader->orientation = orientation_from_exif(exif, exif_size);
    choose_layout(reader);
    Photo *photo = &reader->picture.photo;
    if (!reader->picture.has_tone_colours &&
        !photo_create(photo, reader->width, reader->height, reader->error)) {
        return false;
    }
    reader->rgba = raster_row_buffer(photo->width > 0 ? 4 * reader->width : 0);
    reader->pixels = raster_row_buffer(reader->width * max_i64(reader->channels, 1));
    reader->tones = raster_row_buffer(reader->width);
    if (!reader->pixels || !reader->rgba || !reader->tones) {
        return FAIL_NO_MEMORY(reader->error);
    }
    return png_get_interlace_type(png, reader->info) == PNG_INTERLACE_NONE
               ? read_rows(reader, -1, reader->width, reader->height)
               : read_interlaced(reader);
}

bool png_picture_read(Input *input, MazeFile *file, Error *error) {
    PngReader reader = {.input = input, .error = error};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    bool ok = reader.info ? decode(&reader) : FAIL_NO_MEMORY(error);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.pixels);
    free(reader.rgba);
    free(reader.merged);
    free(reader.tones);
    for (size_t i = 0; i < COUNT_OF(reader.passes); i++) {
        raster_destroy(&reader.passes[i]);
    }
    ok = ok && raster_turn_upright(&reader.picture.raster, reader.orientation, error) &&
         photo_turn_upright(&reader.picture.photo, reader.orientation, error) &&
         picture_read(&reader.picture, input->name, file, error);
    decoded_picture_destroy(&reader.picture);
    return ok;
}
