#include "formats/picture_reading/photo/photo.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    LEAST_SIDE = 24,
    MOST_SIDE = 1 << 15,
    MOST_PICTURE_PIXELS = 1 << 27,
    MOST_KEPT_PIXELS = 6500000
};

bool photo_create(Photo *photo, int64_t width, int64_t height, Error *error) {
    *photo = (Photo){0};
    const int64_t reduction = (int64_t)ceil(sqrt((double)(width * height) / MOST_KEPT_PIXELS));
    if (max_i64(width, height) > MOST_SIDE || width * height > MOST_PICTURE_PIXELS ||
        min_i64(width, height) < LEAST_SIDE * reduction) {
        return true;
    }
    *photo = (Photo){(int32_t)(width / reduction), (int32_t)(height / reduction),
                     .reduction = (int32_t)reduction};
    photo->pixels =
        memory_zeroed((uint64_t)photo->width * (uint64_t)photo->height, sizeof(PhotoPixel));
    photo->sums = memory_zeroed((uint64_t)photo->width * 3, sizeof(uint32_t));
    return (photo->pixels && photo->sums) || FAIL_NO_MEMORY(error);
}

void photo_destroy(Photo *photo) {
    free(photo->pixels);
    free(photo->sums);
    *photo = (Photo){0};
}

static void add_to_sums(Photo *photo, const uint8_t *pixel, int32_t channels) {
    const ptrdiff_t step = channels >= 3; // from red to green to blue
    const int32_t reduction = photo->reduction;
    const uint32_t *end = &photo->sums[3 * (size_t)photo->width];
    for (uint32_t *restrict sum = photo->sums; sum < end; sum += 3) {
        for (int32_t i = 0; i < reduction; i++, pixel += channels) {
            const uint32_t alpha = channels % 2 ? UINT8_MAX : pixel[channels - 1];
            const uint32_t white = (UINT8_MAX - alpha) * UINT8_MAX;
            sum[0] += pixel[0] * alpha + white;
            sum[1] += pixel[step] * alpha + white;
            sum[2] += pixel[2 * step] * alpha + white;
        }
    }
}

void photo_add_row(Photo *photo, const uint8_t *pixels, int32_t channels) {
    if (photo->rows_added == (int64_t)photo->height * photo->reduction) {
        return;
    }
    add_to_sums(photo, pixels, channels);
    const int64_t y = photo->rows_added++ / photo->reduction;
    if (photo->rows_added % photo->reduction == 0) {
        const float share = 1.0f / (float)(UINT8_MAX * photo->reduction * photo->reduction);
        uint8_t *restrict row = (uint8_t *)&photo->pixels[y * photo->width];
        uint32_t *restrict sums = photo->sums;
        for (int32_t i = 0, count = 3 * photo->width; i < count; i++) {
            row[i] = (uint8_t)((float)sums[i] * share + 0.25f);
            sums[i] = 0;
        }
    }
}

bool photo_turn_upright(Photo *photo, Orientation orientation, Error *error) {
    if (photo->width == 0) {
        return true;
    }
    PhotoPixel *upright = orientation_turn_upright(orientation, photo->pixels, sizeof *upright,
                                                   &photo->width, &photo->height);
    photo->pixels = upright ? upright : photo->pixels;
    return upright || FAIL_NO_MEMORY(error);
}
