// Colour quantisation: chooses a small palette for the colours of a picture.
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

// NULL if memory runs out. The caller frees it with free().
Quantiser *quantiser_create(void);

void quantiser_count(Quantiser *quantiser, Rgb colour);

// Chooses a palette for the colours counted since the last call.
const GifPalette *quantiser_choose(Quantiser *quantiser);

uint8_t quantiser_nearest(Quantiser *quantiser, Rgb colour);

// The squared distance between two colours.
static inline int32_t rgb_distance(Rgb a, Rgb b) {
    int32_t sum = 0;
    for (size_t i = 0; i < 3; i++) {
        sum += (a.channels[i] - b.channels[i]) * (a.channels[i] - b.channels[i]);
    }
    return sum;
}
