// All that reading a maze needs to know of a pixel, in a byte: how dark it is, or which colour.
#pragma once

#include "base/common.h"

typedef uint8_t Tone;

// The tones from TONE_WHITE to TONE_BLACK are greys.
enum { TONE_WHITE = 0, TONE_BLACK = 239, TONE_COUNT = 256 };

// A hue's tone is TONE_BLACK + the hue. Those before HUE_OTHER can mark a route.
typedef enum {
    HUE_NONE,
    HUE_PURE_GREEN, // the colour of the start in our own pictures, but not of their route
    HUE_GREEN,
    HUE_PALE_GREEN,
    HUE_PURE_RED,
    HUE_RED,
    HUE_AMBER,
    HUE_OTHER,
    HUE_COUNT,
} Hue;

// Transparent pixels are blended over white.
Tone tone_of(uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha);

// Converts a row of pixels with 1 to 4 channels: grey or RGB, with or without alpha.
void tones_of(const uint8_t *pixels, int32_t channels, int64_t count, Tone *tones);

static inline Hue tone_hue(Tone tone) {
    return tone > TONE_BLACK ? (Hue)(tone - TONE_BLACK) : HUE_NONE;
}

// The hue without its shade: every green is HUE_GREEN, and every red HUE_RED.
static inline Hue hue_family(Hue hue) {
    if (hue == HUE_PURE_GREEN || hue == HUE_PALE_GREEN) {
        return HUE_GREEN;
    }
    return hue == HUE_PURE_RED ? HUE_RED : hue;
}

static inline Tone hue_tone(Hue hue) {
    return (Tone)(TONE_BLACK + hue);
}
