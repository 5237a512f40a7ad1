// Writes a maze as a palette PNG, a row at a time.
#include "formats/pixels/strips.h"

#include <png.h>
#include <zlib.h>

typedef struct {
    png_structp png;
    png_infop info;
    Output *output;
} Encoder;

static void on_bytes(png_structp png, png_bytep bytes, size_t size) {
    output_write(png_get_io_ptr(png), bytes, size);
}

static void on_flush(png_structp png) {
    (void)png;
}

static void on_error(png_structp png, png_const_charp message) {
    FAIL(png_get_error_ptr(png), "cannot make the PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static bool write_header(const Encoder *encoder, const Picture *picture) {
    png_structp png = encoder->png;
    png_color palette[PALETTE_SIZE];
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        const PaletteColour colour = ink_colour(i);
        palette[i] = (png_color){colour.red, colour.green, colour.blue};
    }
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_write_fn(png, encoder->output, on_bytes, on_flush);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, encoder->info, (png_uint_32)picture->frame.width,
                 (png_uint_32)picture->frame.height, picture->depth, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, encoder->info, palette, 1 << picture->depth);
    png_set_check_for_invalid_index(png, 0);
    png_set_compression_buffer_size(png, 1 << 16);
    png_set_compression_level(png, 5);
    // At one pixel a block a maze is close to noise, and looking for repeats gains nothing.
    if (picture->blocks.scale == 1) {
        png_set_compression_strategy(png, Z_HUFFMAN_ONLY);
    }
    png_write_info(png, encoder->info);
    return true;
}

// Each call has a landing place of its own, so that libpng never jumps out of the pipeline.
static bool write_row(void *context, const uint8_t *row, Error *error) {
    (void)error;
    const Encoder *encoder = context;
    if (setjmp(png_jmpbuf(encoder->png))) {
        return false;
    }
    png_write_row(encoder->png, row);
    return !output_failed(encoder->output);
}

static bool write_end(const Encoder *encoder) {
    if (setjmp(png_jmpbuf(encoder->png))) {
        return false;
    }
    png_write_end(encoder->png, NULL);
    return true;
}

bool png_picture_forecast(const Export *export, double *bytes, Error *error) {
    return picture_forecast(export, PNG_UINT_31_MAX, bytes, error);
}

bool png_picture_write(const Export *export, Output *output, Error *error) {
    Picture picture;
    Encoder encoder = {png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning),
                       NULL, output};
    encoder.info = png_create_info_struct(encoder.png);
    const bool ok = picture_create(&picture, export, PNG_UINT_31_MAX, error) &&
                    (encoder.info || FAIL_NO_MEMORY(error)) && write_header(&encoder, &picture) &&
                    strips_run(&picture, (RowTaker){write_row, &encoder}, error) &&
                    write_end(&encoder);
    png_destroy_write_struct(&encoder.png, &encoder.info);
    picture_destroy(&picture);
    return ok;
}
