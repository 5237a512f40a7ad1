// A decoded picture, gathered row by row. A row of two tones takes a bit a pixel, and a row that
// repeats the one above takes nothing, so a maze is far smaller here than in its decoder's output.
#pragma once

#include "base/error.h"
#include "formats/decoding/orientation.h"
#include "formats/picture_reading/tone.h"

typedef struct {
    uint8_t *data; // a tone a pixel or, if `packed`, a bit that picks from `pair`
    Tone pair[2];
    bool packed;
    bool repeats; // it equals the row above, and shares that row's data
} RasterRow;

// Begin with only `width` set.
typedef struct {
    int64_t width, height;
    RasterRow *rows;
    size_t capacity;
    bool has_tone[TONE_COUNT];
} Raster;

// Allocates a row buffer, for the caller to free. The functions below work on eight pixels at a
// time, so they need its padding beyond `width`.
uint8_t *raster_row_buffer(int64_t width);

bool raster_add_row(Raster *raster, const Tone *tones, Error *error);
void raster_destroy(Raster *raster);

bool raster_turn_upright(Raster *raster, Orientation orientation, Error *error);

static inline Tone raster_tone_at(const Raster *raster, Cell pixel) {
    const RasterRow *row = &raster->rows[pixel.y];
    return row->packed ? row->pair[row->data[pixel.x / 8] >> pixel.x % 8 & 1] : row->data[pixel.x];
}

// Writes table[tone] for each pixel of row `y`, or with no table the tone itself.
void raster_read_row(const Raster *raster, int64_t y, const uint8_t *table, uint8_t *values);

// Expands bits, lowest first, into a row buffer. Each bit picks one of the `pair` of values.
void raster_unpack_bits(const uint8_t *bits, int64_t count, const uint8_t pair[2], uint8_t *values);
