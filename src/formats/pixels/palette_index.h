// The fixed palette of exported pictures. A pixel's index says what it shows, so the text writer
// uses these indices too.
#pragma once

#include "base/common.h"

enum { ROUTE_SHADES = 11 };

// The base colours. All sixteen fit a 4-bit palette, and the first two a 1-bit one.
typedef enum {
    PALETTE_WALL,
    PALETTE_FLOOR,
    PALETTE_START,
    PALETTE_GOAL,
    PALETTE_ROUGH,
    PALETTE_ROUTE, // and the shades after it, from the start to the goal
    PALETTE_BASE_COUNT = PALETTE_ROUTE + ROUTE_SHADES,
} PaletteIndex;

// For anti-aliasing, the palette repeats the base colours this many times, ever closer to white.
enum { COVERAGE_LEVELS = 8 };

// The upper half of the palette is for --flood: each shade, and then the shades again at three
// darker levels, for anti-aliasing the edges of walls.
enum {
    PALETTE_FLOOD = PALETTE_BASE_COUNT * COVERAGE_LEVELS,
    FLOOD_SHADES = 32,
    FLOOD_LEVELS = 4,
    PALETTE_SIZE = 256
};

typedef struct {
    uint8_t red, green, blue;
} PaletteColour;

_Static_assert(sizeof(PaletteColour) == 3, "encoders take arrays of them as plain bytes");

static inline uint8_t palette_route_index(double progress) {
    return (uint8_t)(PALETTE_ROUTE + min_i64((int64_t)(progress * ROUTE_SHADES), ROUTE_SHADES - 1));
}

// For one of the 256 shades that a flood gives.
static inline uint8_t palette_flood_index(uint8_t shade) {
    return (uint8_t)(PALETTE_FLOOD + shade * FLOOD_SHADES / 256);
}

// A base colour mixed with white. `cover` runs from 1 to COVERAGE_LEVELS, which is the full colour.
static inline uint8_t palette_faded_index(uint8_t index, int64_t cover) {
    return (uint8_t)(index + PALETTE_BASE_COUNT * (COVERAGE_LEVELS - cover));
}

PaletteColour palette_index_colour(int32_t index);

// Packs a byte a pixel into `depth` bits, the leftmost pixel highest. It reads up to 7 bytes more.
void indices_pack(const uint8_t *indices, int64_t count, int32_t depth, uint8_t *packed);

static inline int64_t indices_packed_size(int64_t count, int32_t depth) {
    return divide_up(count * depth, 8);
}
