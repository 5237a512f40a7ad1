#include "formats/picture_reading/mask_picture.h"

#include "base/memory.h"
#include "formats/decoding/pixmap.h"

#include <stdlib.h>

enum { HALF = 128 };

static bool find_inside(const Pixmap *pixmap, Mask *mask, Error *error) {
    mask->width = pixmap->width;
    mask->height = pixmap->height;
    mask->inside = memory_zeroed(bits_word_count(mask->width * mask->height), sizeof(uint64_t));
    for (int64_t i = 0; mask->inside && i < mask->width * mask->height; i++) {
        const uint8_t *pixel = &pixmap->pixels[4 * i];
        const int32_t brightness = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) / 256;
        if (brightness < HALF && pixel[3] >= HALF) {
            bit_set(mask->inside, i);
        }
    }
    return mask->inside || FAIL_NO_MEMORY(error);
}

bool mask_picture_read(const char *path, Mask *mask, Error *error) {
    *mask = (Mask){.path = path};
    Input input;
    error_watch_memory();
    if (!input_open(&input, path, error)) {
        return error_blame_memory(false, error);
    }
    // A mask and a seed must give the same maze in every release. JPEG decoders differ by a level
    // or two, which moves pixels across mid-grey, and one cell more or less changes the whole maze.
    const PixmapOptions options = {.most_bytes = 1 << 28,
                                   .most_pixels_log2 = 26,
                                   .limit_advice = "for a mask; scale it down",
                                   .stb_jpeg_pixels = true};
    Pixmap pixmap;
    const bool ok =
        pixmap_read(&input, options, &pixmap, error) && find_inside(&pixmap, mask, error);
    input_close(&input);
    free(pixmap.pixels);
    return error_blame_memory(ok, error);
}
