#include "render/image.h"

#include "base/memory.h"

#include <cglm/util.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 2048, DOME_SIDE = 1024 };

static uint8_t *pixel_at(const Pixmap *image, int64_t x, int64_t y) {
    return &image->pixels[(y * image->width + x) * 4];
}

// In place: each pixel becomes the mean of those that it stands for.
void image_shrink(Pixmap *image) {
    const Pixmap large = *image;
    const int64_t factor = divide_up(max_i64(large.width, large.height), LONGEST_SIDE);
    image->width = (int32_t)divide_up(large.width, factor);
    image->height = (int32_t)divide_up(large.height, factor);
    for (int64_t i = 0; factor > 1 && i < (int64_t)image->width * image->height; i++) {
        const Cell first = {i % image->width * factor, i / image->width * factor};
        const int64_t width = min_i64(factor, large.width - first.x);
        const int64_t height = min_i64(factor, large.height - first.y);
        assert(width > 0 && height > 0);
        int64_t sums[4] = {0};
        for (int64_t y = 0; y < height; y++) {
            const uint8_t *row = pixel_at(&large, first.x, first.y + y);
            for (int64_t n = 0; n < width * 4; n++) {
                sums[n & 3] += row[n];
            }
        }
        for (int64_t channel = 0; channel < 4; channel++) {
            image->pixels[i * 4 + channel] = (uint8_t)(sums[channel] / (width * height));
        }
    }
}

bool image_decode(Pixmap *image, const uint8_t *bytes, size_t size, const char *name,
                  Error *error) {
    *image = (Pixmap){0};
    image->pixels = stbi_load_from_memory(bytes, (int)size, &image->width, &image->height, NULL,
                                          STBI_rgb_alpha);
    return image->pixels || FAIL(error, "%s: %s", name, stbi_failure_reason());
}

void image_make_opaque(const Pixmap *image) {
    const uint8_t *end = pixel_at(image, 0, image->height);
    for (uint8_t *pixel = image->pixels; pixel < end; pixel += 4) {
        for (size_t channel = 0; pixel[3] < 255 && channel < 3; channel++) {
            pixel[channel] = (uint8_t)(128 + (pixel[channel] - 128) * pixel[3] / 255);
        }
    }
}

bool image_make_dome(Pixmap *image, Error *error) {
    const Pixmap dome = {memory_zeroed((uint64_t)DOME_SIDE * DOME_SIDE, 4), DOME_SIDE, DOME_SIDE};
    if (!dome.pixels) {
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t row = 0; row < DOME_SIDE; row++) {
        for (int32_t column = 0; column < DOME_SIDE; column++) {
            const float x = (float)(2 * column + 1) / DOME_SIDE - 1;
            const float y = (float)(2 * row + 1) / DOME_SIDE - 1;
            const float round = 0.5f + atan2f(x, -y) / (2 * GLM_PIf);
            const float down = 2 * atanf(hypotf(x, y)) / GLM_PIf;
            memcpy(pixel_at(&dome, column, row),
                   pixel_at(image, (int64_t)(round * (float)image->width) % image->width,
                            (int64_t)(down * (float)image->height)),
                   4);
        }
    }
    free(image->pixels);
    *image = dome;
    return true;
}
