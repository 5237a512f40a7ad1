// Pictures of mazes, what other programs do to them, and what they should read as.
#pragma once

#include "formats/format.h"
#include "support.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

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

// The functions that take an image free it. In this one, each new pixel is the mean of 16 samples,
// spread over `blur` old pixels.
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

static inline bool open_picture(OpenMaze *maze) {
    return open_argument(maze, PATH, (MovedEnds){0}, NO_PROGRESS, &fault);
}

static inline bool has_note(const OpenMaze *maze, const char *words) {
    bool found = false;
    for (size_t i = 0; i < maze->notes.count; i++) {
        found |= strstr(maze->notes.lines[i], words) != NULL;
    }
    return found;
}

// Requires `read` to equal `drawn` cell for cell, or as blocks with cell x,y at block 2x+1,2y+1.
static inline void require_same(const Source *drawn, const Source *read) {
    const int64_t walled = read->block_walls && !drawn->block_walls;
    const Rect area = drawn->bounds;
    REQUIRE(rect_equal(read->bounds, (Rect){0, 0, (area.width << walled) + walled,
                                            (area.height << walled) + walled}));
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {i % area.width, i / area.width};
        const Cell same = {(cell.x << walled) + walled, (cell.y << walled) + walled};
        for (Direction way = 0; way < 2; way++) {
            REQUIRE(
                !rect_contains(area, plain_neighbour(GRID_SQUARE, cell, way)) ||
                maze_is_open(source_cells(drawn), maze_index(source_cells(drawn), cell), way) ==
                    maze_is_open(source_cells(read), maze_index(source_cells(read), same), way));
        }
    }
    const Cell start = drawn->ends.start;
    const int64_t openings = (start.y == 0) + (drawn->ends.goals[0].y == area.height - 1);
    const int64_t moves = plain_best(drawn, start, true);
    assert_int_equal(plain_best(read, read->ends.start, true),
                     walled ? 2 * moves + openings : moves);
    assert_int_equal(read->ends.start.x, (start.x << walled) + walled);
}

static inline void require_reads_as(const Source *drawn, bool tiles) {
    OpenMaze maze;
    REQUIRE(open_picture(&maze) && maze.source->block_walls == tiles && !has_note(&maze, "--from"));
    require_same(drawn, maze.source);
    open_maze_close(&maze);
}

static inline void require_refusal(ErrorKind kind, const char *words) {
    OpenMaze maze;
    REQUIRE_FAULT(open_picture(&maze), words);
    assert_int_equal(fault.kind, kind);
}
