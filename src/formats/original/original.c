#include "formats/original/original.h"

#include "formats/decoding/pixmap.h"
#include "formats/original/route_line.h"
#include "formats/original/route_paint.h"

#include <inttypes.h>
#include <png.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3, JPEG_QUALITY = 92, LONGEST_JPEG_SIDE = 65500 };

typedef bool Encoder(Pixmap rgb, Output *output);

static bool encode_png(Pixmap rgb, Output *output) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)rgb.width,
                       .height = (png_uint_32)rgb.height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *encoded = malloc(size);
    const bool ok =
        encoded && png_image_write_to_memory(&image, encoded, &size, 0, rgb.pixels, 0, NULL);
    if (ok) {
        output_write(output, encoded, size);
    }
    free(encoded);
    return ok;
}

static void on_bytes(void *output, void *bytes, int size) {
    output_write(output, bytes, (size_t)size);
}

static bool encode_jpeg(Pixmap rgb, Output *output) {
    return rgb.width <= LONGEST_JPEG_SIDE && rgb.height <= LONGEST_JPEG_SIDE &&
           stbi_write_jpg_to_func(on_bytes, output, rgb.width, rgb.height, CHANNELS, rgb.pixels,
                                  JPEG_QUALITY);
}

static bool encode_bmp(Pixmap rgb, Output *output) {
    return stbi_write_bmp_to_func(on_bytes, output, rgb.width, rgb.height, CHANNELS, rgb.pixels);
}

// Closes up the pixels in place, to three bytes each.
static void drop_alpha(Pixmap pixmap) {
    for (size_t i = 0; i < (size_t)pixmap.width * (size_t)pixmap.height; i++) {
        memmove(&pixmap.pixels[i * CHANNELS], &pixmap.pixels[i * 4], CHANNELS);
    }
}

static bool write_with(Encoder *encode, const Export *export, Output *output, Error *error) {
    Pixmap pixmap = {0};
    RouteLine line;
    bool ok = route_line_create(&line, export, error) &&
              pixmap_of_picture_file(export->source->picture_file, export->title, &pixmap, error) &&
              route_paint(pixmap, &line, error);
    if (ok) {
        drop_alpha(pixmap);
        ok = encode(pixmap, output) ||
             FAIL(error, "a picture of %" PRId32 "x%" PRId32 " pixels is too large to encode",
                  pixmap.width, pixmap.height);
    }
    free(line.points);
    free(pixmap.pixels);
    return ok;
}

static bool write_png(const Export *export, Output *output, Error *error) {
    return write_with(encode_png, export, output, error);
}

static bool write_jpeg(const Export *export, Output *output, Error *error) {
    return write_with(encode_jpeg, export, output, error);
}

static bool write_bmp(const Export *export, Output *output, Error *error) {
    return write_with(encode_bmp, export, output, error);
}

static bool forecast(const Export *export, double *bytes, Error *error) {
    (void)error;
    const PictureOrigin *picture = &export->source->picture;
    *bytes = (double)(picture->width * picture->height) * CHANNELS;
    return true;
}

static const Format formats[] = {
    {"png", IS_PICTURE, forecast, write_png},
    {"jpg", IS_PICTURE, forecast, write_jpeg},
    {"bmp", IS_PICTURE, forecast, write_bmp},
};

static bool check_export(const Export *export, Error *error) {
    if (!picture_origin_exists(&export->source->picture)) {
        return FAIL(error, "%s: --style original draws on a picture, and this maze came from none",
                    export->title);
    }
    return (export->window.width == 0 && export->shard.count == 0 && export->scale == 0 &&
            !export->flood) ||
           FAIL(error, "--style original keeps the picture as it is, so it cannot go with "
                       "--window, --shard, --scale or --flood");
}

static const Format *find_format(const Format *format, const Export *export, Error *error) {
    if (!check_export(export, error)) {
        return NULL;
    }
    if (!export->source->picture_file) {
        FAIL(error, "%s: --style original is for a picture of up to %s", export->title,
             text_bytes(MOST_PICTURE_FILE_BYTES).text);
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i].name, format->name) == 0) {
            return &formats[i];
        }
    }
    FAIL(error, "--style original writes a .png, a .jpg or a .bmp, or with `solve` a route file");
    return NULL;
}

const Format *original_format_for(const Format *format, const Export *export, Error *error) {
    if (export->style == STYLE_ORIGINAL) {
        return find_format(format, export, error);
    }
    const bool is_default =
        export->style == STYLE_DEFAULT && export->source->picture.gridless && export->with_route;
    const Format *original = is_default ? find_format(format, export, &(Error){0}) : NULL;
    return original ? original : format;
}

static void write_pixels(const RouteLine *line, const PictureOrigin *picture, Output *output) {
    Cell last = {-1, -1};
    Cell pending = last;
    for (size_t i = 0; i < line->count; i++) {
        const Vec2d from = line->points[i > 0 ? i - 1 : 0].at;
        const Vec2d way = {line->points[i].at.x - from.x, line->points[i].at.y - from.y};
        const int64_t steps = 1 + (int64_t)fmax(fabs(way.x), fabs(way.y));
        for (int64_t step = 1; step <= steps; step++) {
            const Vec2d at = vec2d_add_scaled(from, way, (double)step / (double)steps);
            const Cell pixel = {clamp_i64((int64_t)at.x, 0, picture->width - 1),
                                clamp_i64((int64_t)at.y, 0, picture->height - 1)};
            // A pixel is left out if the line can cut its corner, which it may only far from walls.
            const bool is_spare = last.x >= 0 && line->points[i].clearance >= 1.5 &&
                                  llabs(pixel.x - last.x) <= 1 && llabs(pixel.y - last.y) <= 1;
            if (pending.x >= 0 && !is_spare && !cell_equal(pixel, pending) &&
                !cell_equal(pending, last)) {
                output_print(output, "%" PRId64 ",%" PRId64 "\n", pending.x, pending.y);
                last = pending;
            }
            pending = pixel;
        }
    }
    if (!cell_equal(pending, last)) {
        output_print(output, "%" PRId64 ",%" PRId64 "\n", pending.x, pending.y);
    }
}

bool original_write_route(const Export *export, const char *path, Error *error) {
    RouteLine line = {0};
    Output *output = check_export(export, error) && route_line_create(&line, export, error)
                         ? output_open(path, error)
                         : NULL;
    if (output) {
        write_pixels(&line, &export->source->picture, output);
    }
    free(line.points);
    return output && output_close(output, true, error);
}
