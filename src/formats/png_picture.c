// Writes a maze as a palette PNG, a row at a time.
#include "formats/picture.h"

#include <png.h>

WriteFunction png_picture_write;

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

static void write_header(png_structp png, png_infop info, const Picture *picture) {
    png_color palette[COUNT_OF(picture->palette)];
    for (int32_t i = 0; i < picture->colour_count; i++) {
        const PaletteColour colour = picture->palette[i];
        palette[i] = (png_color){colour.red, colour.green, colour.blue};
    }
    const int depth = picture->colour_count <= 2 ? 1 : picture->colour_count <= 16 ? 4 : 8;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)picture->size.width, (png_uint_32)picture->size.height,
                 depth, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, picture->colour_count);
    // At one pixel a block a maze is close to noise, and trying harder gains little.
    png_set_compression_level(png, picture->scale == 1 ? 1 : 5);
    png_write_info(png, info);
    png_set_packing(png);
}

static bool write_rows(png_structp png, Picture *picture, const Output *output, Error *error) {
    for (int64_t y = 0; y < picture->size.height; y++) {
        const uint8_t *row = picture_row(picture, y, error);
        if (!row || output_failed(output)) {
            return false;
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return true;
}

static bool encode(png_structp png, png_infop info, Picture *picture, Output *output,
                   Error *error) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_write_fn(png, output, on_bytes, on_flush);
    write_header(png, info, picture);
    return write_rows(png, picture, output, error);
}

bool png_picture_write(const Export *export, Output *output, Error *error) {
    if (output_is_terminal(output)) {
        return FAIL(error, "a PNG is not for a terminal; name a file with -o");
    }
    Picture picture;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    const bool ok = picture_create(&picture, export, PNG_UINT_31_MAX, error) &&
                    (info ? encode(png, info, &picture, output, error) : FAIL_NO_MEMORY(error));
    png_destroy_write_struct(&png, &info);
    picture_destroy(&picture);
    return ok;
}
