// Reads a maze from any picture but a PNG. These are decoded whole, hence the limits.
#include "formats/decoding/pixmap.h"
#include "formats/picture_reading/picture_read.h"

#include <stdlib.h>

static bool fill_picture(const Pixmap *pixmap, DecodedPicture *picture, Error *error) {
    Raster *raster = &picture->raster;
    const int64_t width = pixmap->width;
    raster->width = width;
    Tone *tones = raster_row_buffer(width);
    bool ok = (tones || FAIL_NO_MEMORY(error)) &&
              photo_create(&picture->photo, width, pixmap->height, error);
    for (int64_t y = 0; ok && y < pixmap->height; y++) {
        tones_of(&pixmap->pixels[y * width * 4], 4, width, tones);
        photo_add_row(&picture->photo, &pixmap->pixels[y * width * 4], 4);
        ok = raster_add_row(raster, tones, error);
    }
    free(tones);
    return ok;
}

bool pixmap_picture_read(Input *input, MazeFile *file, Error *error) {
    const PixmapOptions options = {.most_bytes = 1 << 29,
                                   .most_pixels_log2 = 27,
                                   .limit_advice = "for any picture but a PNG; save it as one"};
    Pixmap pixmap;
    DecodedPicture picture = {0};
    bool ok = pixmap_read(input, options, &pixmap, error) && fill_picture(&pixmap, &picture, error);
    free(pixmap.pixels);
    ok = ok && picture_read(&picture, input->name, file, error);
    decoded_picture_destroy(&picture);
    return ok;
}
