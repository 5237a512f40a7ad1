#include "formats/picture_reading/raster.h"

#include "base/bits.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 512 };

uint8_t *raster_row_buffer(int64_t width) {
    return memory_zeroed((uint64_t)width + 64, 1);
}

static RasterRow describe(const Tone *tones, int64_t width) {
    Tone least = UINT8_MAX;
    Tone most = 0;
    for (int64_t x = 0; x < width; x++) {
        least = tones[x] < least ? tones[x] : least;
        most = tones[x] > most ? tones[x] : most;
    }
    uint8_t has_third = 0;
    for (int64_t x = 0; x < width; x++) {
        has_third |= (tones[x] != least) & (tones[x] != most);
    }
    return (RasterRow){.pair = {least, most}, .packed = !has_third};
}

static void pack(const Tone *tones, int64_t width, Tone set, uint8_t *bits) {
    for (int64_t done = 0; done < width; done += BATCH) {
        uint8_t flags[BATCH] = {0};
        const int64_t count = min_i64(BATCH, width - done);
        for (int64_t i = 0; i < count; i++) {
            flags[i] = tones[done + i] == set;
        }
        for (int64_t i = 0; i < count; i += 8) {
            bits[(done + i) / 8] = bits_gather(bytes_load(&flags[i]));
        }
    }
}

static bool rows_match(RasterRow a, RasterRow b, size_t size) {
    return a.packed == b.packed && a.pair[0] == b.pair[0] && a.pair[1] == b.pair[1] &&
           memcmp(a.data, b.data, size) == 0;
}

bool raster_add_row(Raster *raster, const Tone *tones, Error *error) {
    assert(raster->width > 0);
    const int64_t width = raster->width;
    const size_t count = (size_t)raster->height;
    RasterRow row = describe(tones, width);
    const size_t size = (size_t)(row.packed ? (width + 7) / 8 : width);
    if (!RESERVE(raster->rows, count, raster->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    row.data = malloc(size);
    if (!row.data) {
        return FAIL_NO_MEMORY(error);
    }
    if (row.packed) {
        pack(tones, width, row.pair[1], row.data);
    } else {
        memcpy(row.data, tones, size);
    }
    row.repeats = count > 0 && rows_match(row, raster->rows[count - 1], size);
    if (row.repeats) {
        free(row.data);
        row.data = raster->rows[count - 1].data;
    }
    raster->has_tone[row.pair[0]] = raster->has_tone[row.pair[1]] = true;
    for (int64_t x = 0; !row.packed && !row.repeats && x < width; x++) {
        raster->has_tone[tones[x]] = true;
    }
    raster->rows[raster->height++] = row;
    return true;
}

void raster_destroy(Raster *raster) {
    for (int64_t y = 0; y < raster->height; y++) {
        if (!raster->rows[y].repeats) {
            free(raster->rows[y].data);
        }
    }
    free(raster->rows);
    *raster = (Raster){0};
}

bool raster_turn_upright(Raster *raster, Orientation orientation, Error *error) {
    if (orientation_is_upright(orientation)) {
        return true;
    }
    Raster upright = {.width = orientation.transposed ? raster->height : raster->width};
    const int64_t height = orientation.transposed ? raster->width : raster->height;
    Tone *tones = raster_row_buffer(upright.width);
    bool ok = tones || FAIL_NO_MEMORY(error);
    for (Cell at = {0, 0}; ok && at.y < height; at.y++) {
        for (at.x = 0; at.x < upright.width; at.x++) {
            tones[at.x] = raster_tone_at(
                raster, orientation_locate(orientation, raster->width, raster->height, at));
        }
        ok = raster_add_row(&upright, tones, error);
    }
    free(tones);
    raster_destroy(raster);
    *raster = upright;
    return ok;
}

void raster_unpack_bits(const uint8_t *bits, int64_t count, const uint8_t pair[2],
                        uint8_t *values) {
    uint8_t nibbles[16][4];
    for (uint32_t i = 0; i < 16 * 4; i++) {
        nibbles[i / 4][i % 4] = pair[i / 4 >> i % 4 & 1];
    }
    for (int64_t i = 0; i < (count + 7) / 8; i++) {
        const uint8_t eight = bits[i];
        memcpy(&values[8 * i], nibbles[eight & 15], 4);
        memcpy(&values[8 * i + 4], nibbles[eight >> 4], 4);
    }
}

void raster_read_row(const Raster *raster, int64_t y, const uint8_t *table, uint8_t *values) {
    assert(y >= 0 && y < raster->height);
    const RasterRow row = raster->rows[y];
    const int64_t width = raster->width;
    if (row.packed) {
        const uint8_t pair[] = {table ? table[row.pair[0]] : row.pair[0],
                                table ? table[row.pair[1]] : row.pair[1]};
        raster_unpack_bits(row.data, width, pair, values);
    } else if (!table) {
        memcpy(values, row.data, (size_t)width);
    } else {
        for (int64_t x = 0; x < width; x++) {
            values[x] = table[row.data[x]];
        }
    }
}
