#include "formats/pixels/palette_index.h"

#include "base/bits.h"

#include <assert.h>

static PaletteColour full_colour(int32_t base) {
    static const PaletteColour plain[] = {
        [PALETTE_WALL] = {0, 0, 0},        [PALETTE_FLOOR] = {255, 255, 255},
        [PALETTE_START] = {0, 200, 0},     [PALETTE_GOAL] = {255, 0, 0},
        [PALETTE_ROUGH] = {226, 206, 176},
    };
    if (base < PALETTE_ROUTE) {
        return plain[base];
    }
    // From green through amber to red, bright all the way.
    const int32_t along = (base - PALETTE_ROUTE) * 510 / (ROUTE_SHADES - 1);
    return (PaletteColour){(uint8_t)min_i64(along + 32, 255),
                           (uint8_t)min_i64(48 + (510 - along) / 2, 208), 32};
}

static uint8_t paled(uint8_t channel, int32_t paleness) {
    return (uint8_t)(channel + (255 - channel) * paleness / COVERAGE_LEVELS);
}

// From pale near the start to deep violet far away: clear of the route's colours, and of black.
static PaletteColour flood_colour(int32_t index) {
    static const uint8_t stops[][3] = {
        {255, 250, 200}, {140, 224, 200}, {70, 170, 226}, {92, 108, 226}, {150, 70, 190}};
    const int32_t along = index % FLOOD_SHADES * 4; // four spans, in thirty-seconds
    const uint8_t *from = stops[along / FLOOD_SHADES];
    const uint8_t *to = stops[along / FLOOD_SHADES + 1];
    uint8_t channels[3];
    for (size_t i = 0; i < 3; i++) {
        const int32_t lit = from[i] + (to[i] - from[i]) * (along % FLOOD_SHADES) / FLOOD_SHADES;
        channels[i] = (uint8_t)(lit * (FLOOD_LEVELS - index / FLOOD_SHADES) / FLOOD_LEVELS);
    }
    return (PaletteColour){channels[0], channels[1], channels[2]};
}

PaletteColour palette_index_colour(int32_t index) {
    assert(index >= 0 && index < PALETTE_SIZE);
    if (index >= PALETTE_FLOOD) {
        return flood_colour(index - PALETTE_FLOOD);
    }
    const PaletteColour base = full_colour(index % PALETTE_BASE_COUNT);
    const int32_t paleness = index / PALETTE_BASE_COUNT;
    return (PaletteColour){paled(base.red, paleness), paled(base.green, paleness),
                           paled(base.blue, paleness)};
}

void indices_pack(const uint8_t *indices, int64_t count, int32_t depth, uint8_t *packed) {
    assert(depth == 1 || depth == 4 || depth == 8);
    const int64_t size = indices_packed_size(count, depth);
    if (depth == 1) {
        for (int64_t i = 0; i < size; i++) {
            packed[i] = bits_gather(__builtin_bswap64(bytes_load(&indices[8 * i])) & EACH_BYTE);
        }
    } else if (depth == 4) {
        for (int64_t i = 0; i < size; i++) {
            packed[i] = (uint8_t)(indices[2 * i] << 4 | indices[2 * i + 1]);
        }
    } else {
        memcpy(packed, indices, (size_t)size);
    }
}
