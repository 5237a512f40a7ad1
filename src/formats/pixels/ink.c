#include "formats/pixels/ink.h"

#include "base/bits.h"

static PaletteColour full_colour(int32_t ink) {
    static const PaletteColour plain[] = {
        [INK_WALL] = {0, 0, 0},   [INK_FLOOR] = {255, 255, 255}, [INK_START] = {0, 200, 0},
        [INK_GOAL] = {255, 0, 0}, [INK_ROUGH] = {226, 206, 176},
    };
    if (ink < INK_ROUTE) {
        return plain[ink];
    }
    // From green through amber to red, bright all the way.
    const int32_t along = (ink - INK_ROUTE) * 510 / (ROUTE_SHADES - 1);
    return (PaletteColour){(uint8_t)min_i64(along + 32, 255),
                           (uint8_t)min_i64(48 + (510 - along) / 2, 208), 32};
}

static uint8_t paled(uint8_t channel, int32_t paleness) {
    return (uint8_t)(channel + (255 - channel) * paleness / INK_LEVELS);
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

PaletteColour ink_colour(int32_t index) {
    if (index >= INK_FLOOD) {
        return flood_colour(index - INK_FLOOD);
    }
    const PaletteColour ink = full_colour(index % INK_COUNT);
    const int32_t paleness = index / INK_COUNT;
    return (PaletteColour){paled(ink.red, paleness), paled(ink.green, paleness),
                           paled(ink.blue, paleness)};
}

void inks_pack(const uint8_t *inks, int64_t count, int32_t depth, uint8_t *packed) {
    const int64_t size = inks_packed_size(count, depth);
    if (depth == 1) {
        for (int64_t i = 0; i < size; i++) {
            packed[i] = bits_gather(__builtin_bswap64(bytes_load(&inks[8 * i])) & EACH_BYTE);
        }
    } else if (depth == 4) {
        for (int64_t i = 0; i < size; i++) {
            packed[i] = (uint8_t)(inks[2 * i] << 4 | inks[2 * i + 1]);
        }
    } else {
        memcpy(packed, inks, (size_t)size);
    }
}
