#include "formats/tiff/downsample.h"

#include "base/bits.h"

#include <assert.h>

// `light` is the sum over the square, with COVERAGE_LEVELS for each white pixel.
static ALWAYS_INLINE uint8_t grey_of(int64_t light, int64_t pixel_count) {
    const int64_t level = (light + pixel_count / 2) / pixel_count;
    return level == COVERAGE_LEVELS ? PALETTE_FLOOR
                                    : palette_faded_index(PALETTE_WALL, COVERAGE_LEVELS - level);
}

static ALWAYS_INLINE uint8_t downsample_any(const uint8_t *square, int64_t side, int64_t pitch) {
    uint8_t mark = 0;
    uint8_t ground = 0;
    int64_t ground_count = 0;
    int64_t light = 0;
    for (int64_t i = 0; i < side * side; i++) {
        const uint8_t index = square[i / side * pitch + i % side];
        const uint8_t base = index % PALETTE_BASE_COUNT;
        if (index >= PALETTE_FLOOD || base == PALETTE_ROUGH) {
            ground = index >= PALETTE_FLOOD ? PALETTE_FLOOD + index % FLOOD_SHADES : PALETTE_ROUGH;
            ground_count++;
        } else if (base > PALETTE_FLOOR && (mark == 0 || base < PALETTE_ROUTE)) {
            mark = base;
        }
        light += index < PALETTE_FLOOD && base == PALETTE_WALL ? index / PALETTE_BASE_COUNT
                                                               : COVERAGE_LEVELS;
    }
    return mark ? mark : 4 * ground_count > side * side ? ground : grey_of(light, side * side);
}

// Nearly every square is bare wall and floor, whose pixels can be added up eight at a time.
static ALWAYS_INLINE uint8_t downsample_eight(const uint8_t *square, int64_t pitch) {
    uint64_t any = 0;
    uint64_t sums = 0;
    for (int64_t row = 0; row < 8; row++) {
        any |= bytes_load(&square[row * pitch]);
        sums += bytes_load(&square[row * pitch]);
    }
    return any & ~EACH_BYTE ? downsample_any(square, 8, pitch)
                            : grey_of((int64_t)(sums * EACH_BYTE >> 56) * COVERAGE_LEVELS, 64);
}

void downsample(IndexedPixels from, int64_t factor, uint8_t *to) {
    assert((factor == 2 || factor == 8) && from.width % factor == 0 && from.height % factor == 0);
    const int64_t width = from.width / factor;
    for (int64_t y = 0; y < from.height / factor; y++) {
        const uint8_t *row = &from.indices[y * factor * from.pitch];
        for (int64_t x = 0; x < width; x++) {
            to[y * from.pitch + x] = factor == 8 ? downsample_eight(&row[8 * x], from.pitch)
                                                 : downsample_any(&row[2 * x], 2, from.pitch);
        }
    }
}
