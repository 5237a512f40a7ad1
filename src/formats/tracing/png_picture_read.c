// Decodes a PNG of any colour type into a raster, a row at a time.
#include "base/memory.h"
#include "formats/tracing/raster_maze.h"

#include <inttypes.h>
#include <png.h>
#include <stdlib.h>

enum { SIGNATURE_SIZE = 8, MOST_SIDE = 1 << 24 };
#define MOST_PIXELS (INT64_C(1) << 36)

typedef struct {
    Input *input;
    Error *error;
    png_structp png;
    png_infop info;
    int64_t width, height;
    int32_t channels; // 0 where a pixel is an index into `palette`
    bool one_bit;     // and the indices are left packed
    Tone palette[PNG_MAX_PALETTE_LENGTH];
    uint8_t *pixels;
    Tone *tones;
    Raster passes[PNG_INTERLACE_ADAM7_PASSES];
    Raster raster;
} Decoder;

bool png_recognise(const Input *input) {
    return input->head_size >= SIGNATURE_SIZE && png_sig_cmp(input->head, 0, SIGNATURE_SIZE) == 0;
}

static void on_error(png_structp png, png_const_charp message) {
    const Decoder *decoder = png_get_error_ptr(png);
    if (input_check(decoder->input, decoder->error)) {
        FAIL(decoder->error, "%s: this PNG is damaged (%s); copy or save it again",
             decoder->input->name, message);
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

static bool check_size(const Decoder *decoder) {
    const int64_t pixels = decoder->width * decoder->height;
    if (max_i64(decoder->width, decoder->height) > MOST_SIDE || pixels > MOST_PIXELS) {
        return FAIL(decoder->error,
                    "%s: %" PRId64 "x%" PRId64 " pixels is over the limit for a PNG, which is 2^24 "
                    "a side and 2^36 in all; crop it or scale it down",
                    decoder->input->name, decoder->width, decoder->height);
    }
    // Enough for the raster, or for a maze of single pixels and a search of it.
    if ((uint64_t)pixels > memory_installed_bytes()) {
        return FAIL(decoder->error,
                    "%s: %" PRId64 "x%" PRId64 " pixels may need %s of memory, and this machine "
                    "has %s; crop it or scale it down",
                    decoder->input->name, decoder->width, decoder->height,
                    text_bytes((double)pixels).text,
                    text_bytes((double)memory_installed_bytes()).text);
    }
    return true;
}

static void read_palette(Decoder *decoder) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(decoder->png, decoder->info, &colours, &colour_count);
    png_get_tRNS(decoder->png, decoder->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < colour_count; i++) {
        decoder->palette[i] = tone_of(colours[i].red, colours[i].green, colours[i].blue,
                                      i < alpha_count ? alphas[i] : UINT8_MAX);
    }
}

// Palettes and plain greys stay as indices, which is several times faster than expanding them.
static void choose_layout(Decoder *decoder) {
    png_structp png = decoder->png;
    const int depth = png_get_bit_depth(png, decoder->info);
    const int type = png_get_color_type(png, decoder->info);
    const bool indexed_grey = type == PNG_COLOR_TYPE_GRAY && depth <= 8 &&
                              !png_get_valid(png, decoder->info, PNG_INFO_tRNS);
    const bool indexed = indexed_grey || type == PNG_COLOR_TYPE_PALETTE;
    for (int i = 0; indexed_grey && i < 1 << depth; i++) {
        const uint8_t grey = (uint8_t)(i * UINT8_MAX / ((1 << depth) - 1));
        decoder->palette[i] = tone_of(grey, grey, grey, UINT8_MAX);
    }
    if (type == PNG_COLOR_TYPE_PALETTE) {
        read_palette(decoder);
    }
    decoder->one_bit = indexed && depth == 1;
    if (decoder->one_bit) {
        png_set_packswap(png);
    } else if (indexed) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
    }
    png_read_update_info(png, decoder->info);
    decoder->channels = indexed ? 0 : png_get_channels(png, decoder->info);
}

static bool read_rows(Decoder *decoder, int64_t width, int64_t height, Raster *raster) {
    const uint8_t *pixels = decoder->pixels;
    Tone *tones = decoder->tones;
    raster->width = width;
    while (width > 0 && raster->height < height) {
        png_read_row(decoder->png, decoder->pixels, NULL);
        if (decoder->one_bit) {
            flags_unpack(pixels, width, decoder->palette, tones);
        } else if (decoder->channels > 0) {
            tones_of(pixels, decoder->channels, width, tones);
        } else {
            for (int64_t x = 0; x < width; x++) {
                tones[x] = decoder->palette[pixels[x]];
            }
        }
        if (!raster_add_row(raster, tones, decoder->error)) {
            return false;
        }
    }
    return true;
}

static void weave_row(Decoder *decoder, int64_t y) {
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        const Raster *part = &decoder->passes[pass];
        if (part->height > 0 && PNG_ROW_IN_INTERLACE_PASS(y, pass)) {
            raster_read_row(part, y >> PNG_PASS_ROW_SHIFT(pass), NULL, decoder->pixels);
            for (int64_t x = 0; x < part->width; x++) {
                decoder->tones[PNG_COL_FROM_PASS_COL(x, pass)] = decoder->pixels[x];
            }
        }
    }
}

// libpng would weave the passes itself, but only with every pixel in memory at full depth.
static bool read_interlaced(Decoder *decoder) {
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        if (!read_rows(decoder, PNG_PASS_COLS(decoder->width, pass),
                       PNG_PASS_ROWS(decoder->height, pass), &decoder->passes[pass])) {
            return false;
        }
    }
    decoder->raster.width = decoder->width;
    for (int64_t y = 0; y < decoder->height; y++) {
        weave_row(decoder, y);
        if (!raster_add_row(&decoder->raster, decoder->tones, decoder->error)) {
            return false;
        }
    }
    return true;
}

static bool decode(Decoder *decoder) {
    png_structp png = decoder->png;
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, decoder->input, on_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Passes over every chunk that does not affect the pixels, some of which inflate hugely.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, decoder->info);
    decoder->width = png_get_image_width(png, decoder->info);
    decoder->height = png_get_image_height(png, decoder->info);
    if (!check_size(decoder)) {
        return false;
    }
    choose_layout(decoder);
    decoder->pixels = raster_row_buffer(decoder->width * max_i64(decoder->channels, 1));
    decoder->tones = raster_row_buffer(decoder->width);
    if (!decoder->pixels || !decoder->tones) {
        return FAIL_NO_MEMORY(decoder->error);
    }
    return png_get_interlace_type(png, decoder->info) == PNG_INTERLACE_NONE
               ? read_rows(decoder, decoder->width, decoder->height, &decoder->raster)
               : read_interlaced(decoder);
}

bool png_picture_read(Input *input, MazeFile *file, Error *error) {
    Decoder decoder = {.input = input, .error = error};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning);
    decoder.info = png_create_info_struct(decoder.png);
    bool ok = decoder.info ? decode(&decoder) : FAIL_NO_MEMORY(error);
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    free(decoder.pixels);
    free(decoder.tones);
    for (size_t i = 0; i < COUNT_OF(decoder.passes); i++) {
        raster_destroy(&decoder.passes[i]);
    }
    ok = ok && raster_maze_read(&decoder.raster, input->name, file, error);
    raster_destroy(&decoder.raster);
    return ok;
}
