#include "formats/tracing/mask_picture.h"

#include "base/input.h"
#include "base/memory.h"
#include "formats/tracing/jpeg_tables.h"

#include <stb_image.h>
#include <stdlib.h>

enum { MOST_BYTES = 1 << 28, MOST_PIXELS = 1 << 26, HALF = 128 };

static bool decode(const stbi_uc *bytes, int size, Mask *mask, Error *error) {
    if (!jpeg_tables_fit(bytes, (size_t)size)) {
        return FAIL(error, "%s: this JPEG is damaged; copy or save it again", mask->path);
    }
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, size, &width, &height, NULL) &&
        (int64_t)width * llabs(height) > MOST_PIXELS) {
        return FAIL(error, "%s: %dx%d pixels is over the limit of 2^26 for a mask; scale it down",
                    mask->path, width, height);
    }
    stbi_uc *pixels = stbi_load_from_memory(bytes, size, &width, &height, NULL, STBI_rgb_alpha);
    if (!pixels) {
        return FAIL(error, "%s: cannot read it as a PNG, JPEG, BMP or GIF: %s", mask->path,
                    stbi_failure_reason());
    }
    mask->width = width;
    mask->height = height;
    mask->inside = memory_zeroed(bits_word_count(mask->width * mask->height), sizeof(uint64_t));
    for (int64_t i = 0; mask->inside && i < mask->width * mask->height; i++) {
        const stbi_uc *pixel = &pixels[4 * i];
        const int32_t brightness = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) / 256;
        if (brightness < HALF && pixel[3] >= HALF) {
            bit_set(mask->inside, i);
        }
    }
    stbi_image_free(pixels);
    return mask->inside || FAIL_NO_MEMORY(error);
}

bool mask_picture_read(const char *path, Mask *mask, Error *error) {
    *mask = (Mask){.path = path};
    Input input;
    error_watch_memory();
    if (!input_open(&input, path, error)) {
        return error_blame_memory(false, error);
    }
    size_t size = 0;
    char *content = input_read_all(&input, MOST_BYTES, &size, error);
    input_close(&input);
    const bool ok = content && decode((const stbi_uc *)content, (int)size, mask, error);
    free(content);
    return error_blame_memory(ok, error);
}
