// Reads a maze from any picture but a PNG. These are decoded whole, hence the limits.
#include "formats/decoding/pixmap.h"
#include "formats/picture_reading/grid_search.h"

#include <stdlib.h>

static bool fill_raster(const Pixmap *pixmap, Raster *raster, Error *error) {
    const int64_t width = pixmap->width;
    raster->width = width;
    Tone *tones = raster_row_buffer(width);
    bool ok = tones || FAIL_NO_MEMORY(error);
    for (int64_t y = 0; ok && y < pixmap->height; y++) {
        tones_of(&pixmap->pixels[y * width * 4], 4, width, tones);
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
    Raster raster = {0};
    bool ok = pixmap_read(input, options, &pixmap, error) && fill_raster(&pixmap, &raster, error);
    free(pixmap.pixels);
    ok = ok && grid_search_read(&raster, input->name, file, error);
    raster_destroy(&raster);
    return ok;
}
