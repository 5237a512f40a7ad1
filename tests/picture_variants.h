// Pictures of mazes, and what other programs do to them.
#pragma once

#include "formats/format.h"
#include "support.h"

#include <png.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

#define PATH scratch_path("picture")

typedef struct {
    int32_t width, height;
    uint8_t *rgb;
} Image;

static inline Image blank(int32_t width, int32_t height, uint8_t grey) {
    const Image image = {width, height, malloc((size_t)width * (size_t)height * 3)};
    REQUIRE(image.rgb);
    memset(image.rgb, grey, (size_t)width * (size_t)height * 3);
    return image;
}

static inline uint8_t *pixel(Image image, int64_t x, int64_t y) {
    return &image.rgb[3 * (y * image.width + x)];
}

static inline void write_ours(Export export) {
    REQUIRE(source_find_routes((Source *)export.source, NO_PROGRESS, &fault));
    REQUIRE(format_write(format_for_output("png", "", &fault), &export, PATH, &fault));
}

static inline Image draw(const Source *source, Style style, int32_t scale) {
    write_ours((Export){.source = source, .style = style, .scale = scale});
    png_image png = {.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_file(&png, PATH));
    png.format = PNG_FORMAT_RGB;
    const Image image = blank((int32_t)png.width, (int32_t)png.height, 0);
    REQUIRE(png_image_finish_read(&png, NULL, image.rgb, 0, NULL));
    return image;
}

// Those that take an image use it up. Here each new pixel is the mean of 16, spread over `blur` old
// ones.
static inline Image resized(Image old, double factor, double blur) {
    const Image image = blank((int32_t)(old.width * factor), (int32_t)(old.height * factor), 0);
    for (int64_t i = 0; i < (int64_t)image.width * image.height * 3; i++) {
        const Cell at = {i / 3 % image.width, i / 3 / image.width};
        int32_t sum = 0;
        for (int32_t sample = 0; sample < 16; sample++) {
            const double x = ((double)at.x + 0.5) / factor + blur * ((sample & 3) - 1.5) / 4;
            const double y = ((double)at.y + 0.5) / factor + blur * ((sample >> 2) - 1.5) / 4;
            sum += pixel(old, clamp_i64((int64_t)x, 0, old.width - 1),
                         clamp_i64((int64_t)y, 0, old.height - 1))[i % 3];
        }
        image.rgb[i] = (uint8_t)(sum / 16);
    }
    free(old.rgb);
    return image;
}

static inline Image padded(Image old, int32_t margin, uint8_t grey) {
    const Image image = blank(old.width + 2 * margin, old.height + 2 * margin, grey);
    for (int64_t y = 0; y < old.height; y++) {
        memcpy(pixel(image, margin, margin + y), pixel(old, 0, y), (size_t)old.width * 3);
    }
    free(old.rgb);
    return image;
}

static inline void save(Image image) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.width,
                     .height = (png_uint_32)image.height,
                     .format = PNG_FORMAT_RGB};
    REQUIRE(png_image_write_to_file(&png, PATH, 0, image.rgb, 0, NULL));
    free(image.rgb);
}

static inline Image recoloured(Image image, uint32_t wall, uint32_t floor) {
    for (int64_t i = 0; i < (int64_t)image.width * image.height * 3; i++) {
        const int32_t from = (int32_t)(wall >> (16 - i % 3 * 8) & 255);
        const int32_t to = (int32_t)(floor >> (16 - i % 3 * 8) & 255);
        image.rgb[i] = (uint8_t)(from + (to - from) * image.rgb[i] / 255);
    }
    return image;
}

// Rewrites the saved picture in another format, with ImageMagick.
static inline void convert_to(const char *format, const char *quality) {
    char words[5][300] = {"convert", "", "-quality"};
    snprintf(words[1], sizeof words[1], "%s", PATH);
    snprintf(words[3], sizeof words[3], "%s", quality);
    snprintf(words[4], sizeof words[4], "%s:%s", format, PATH);
    char *const arguments[] = {words[0], words[1], words[2], words[3], words[4], NULL};
    pid_t child = 0;
    int status = 0;
    REQUIRE(posix_spawnp(&child, words[0], NULL, NULL, arguments, environ) == 0);
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

// Where there is alpha, the floor is transparent black.
static inline void write_png_as(Image image, int type, int depth, int interlace) {
    FILE *stream = fopen(PATH, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    REQUIRE(stream && info && image.width <= 64);
    png_init_io(png, stream);
    png_set_IHDR(png, info, (png_uint_32)image.width, (png_uint_32)image.height, depth, type,
                 interlace, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[2]){0}, 2);
        png_set_tRNS(png, info, (png_byte[]){255, 0}, 2, NULL);
    }
    png_write_info(png, info);
    png_set_packing(png);
    const int64_t sample = depth == 16 ? 2 : 1;
    const int64_t size = png_get_channels(png, info) * sample;
    const uint8_t white = (uint8_t)(type == PNG_COLOR_TYPE_PALETTE ? 1 : (1 << depth) - 1);
    for (int32_t i = 0, passes = png_set_interlace_handling(png); i < passes * image.height; i++) {
        uint8_t row[64 * 8];
        for (int64_t at = 0; at < image.width * size; at++) {
            const bool floor = *pixel(image, at / size, i % image.height);
            const bool lit =
                type & PNG_COLOR_MASK_ALPHA ? at % size >= size - sample && !floor : floor;
            row[at] = lit ? white : 0;
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
}

static inline void write_bytes(const char *bytes, size_t size) {
    FILE *stream = fopen(PATH, "wb");
    REQUIRE(stream && fwrite(bytes, 1, size, stream) == size && fclose(stream) == 0);
}

static inline void cut_in_half(void) {
    FILE *stream = fopen(PATH, "rb");
    REQUIRE(stream && fseek(stream, 0, SEEK_END) == 0 && truncate(PATH, ftell(stream) / 2) == 0);
    fclose(stream);
}
