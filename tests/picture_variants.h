// Pictures of mazes, and what other programs do to them.
#pragma once

#include "formats/format.h"
#include "support.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__ // which would report on stb's own code
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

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
    REQUIRE(stbi_write_png(PATH, image.width, image.height, 3, image.rgb, 0));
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
