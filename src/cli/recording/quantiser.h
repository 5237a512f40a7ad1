// Chooses a few colours to stand for many.
#pragma once

#include "base/common.h"

enum { MOST_GIF_COLOURS = 255 }; // a GIF has one more, which is kept for "unchanged"

typedef struct {
    uint8_t channels[3];
} Rgb;

typedef struct {
    Rgb colours[MOST_GIF_COLOURS];
    uint16_t count;
} GifPalette;

typedef struct Quantiser Quantiser;

// NULL without the memory. For the caller to free.
Quantiser *quantiser_create(void);

void quantiser_count(Quantiser *quantiser, Rgb colour);

// Picks swatches for the colours counted since it last did.
const GifPalette *quantiser_choose(Quantiser *quantiser);

uint8_t quantiser_nearest(Quantiser *quantiser, Rgb colour);

// Its square, that is.
static inline int32_t rgb_distance(Rgb a, Rgb b) {
    int32_t sum = 0;
    for (size_t i = 0; i < 3; i++) {
        sum += (a.channels[i] - b.channels[i]) * (a.channels[i] - b.channels[i]);
    }
    return sum;
}
