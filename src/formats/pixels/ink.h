// What the blocks and pixels of a drawing show, as places in its palette.
#pragma once

#include "base/common.h"

enum { ROUTE_SHADES = 11 };

// These sixteen fit a 4-bit palette, and the first two a 1-bit one.
typedef enum {
    INK_WALL,
    INK_FLOOR,
    INK_START,
    INK_GOAL,
    INK_ROUGH,
    INK_ROUTE, // and the shades after it, from the start to the goal
    INK_COUNT = INK_ROUTE + ROUTE_SHADES,
} Ink;

// Edges are smoothed with entries that mix an ink with the floor's white.
enum { INK_LEVELS = 8 };

// A flooded picture adds the upper half of a palette: each shade, then the same in three stages of
// darkening for the edges of walls.
enum {
    INK_FLOOD = INK_COUNT * INK_LEVELS,
    FLOOD_SHADES = 32,
    FLOOD_LEVELS = 4,
    PALETTE_SIZE = 256
};

typedef struct {
    uint8_t red, green, blue;
} PaletteColour;

_Static_assert(sizeof(PaletteColour) == 3, "encoders take arrays of them as plain bytes");

static inline uint8_t ink_of_route(double progress) {
    return (uint8_t)(INK_ROUTE + min_i64((int64_t)(progress * ROUTE_SHADES), ROUTE_SHADES - 1));
}

// `cover` runs from 1 to INK_LEVELS, which is the ink itself.
static inline uint8_t ink_thinned(uint8_t ink, int64_t cover) {
    return (uint8_t)(ink + INK_COUNT * (INK_LEVELS - cover));
}

PaletteColour ink_colour(int32_t index);

// Packs a byte a pixel into `depth` bits, the leftmost pixel highest. It reads up to 7 bytes more.
void inks_pack(const uint8_t *inks, int64_t count, int32_t depth, uint8_t *packed);

static inline int64_t inks_packed_size(int64_t count, int32_t depth) {
    return divide_up(count * depth, 8);
}
