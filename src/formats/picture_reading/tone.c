#include "formats/picture_reading/tone.h"

enum {
    LEAD = 56,               // how far a channel must exceed the others to give a hue
    TRACE = 16,              // in a pure colour, the other channels are below this
    LEAST_MARK = 96,         // the least brightness of a green or red marker
    LEAST_FLOOR_COLOUR = 150 // any other colour that is darker than this counts as wall
};

static Tone grey_tone(int64_t brightness) {
    return (Tone)((255 - brightness) * 15 / 16);
}

static Hue hue_of(int64_t red, int64_t green, int64_t blue) {
    const int64_t most = max_i64(red, max_i64(green, blue));
    const int64_t least = min_i64(red, min_i64(green, blue));
    if (most < LEAST_MARK || most - least < LEAD) {
        return HUE_NONE;
    }
    // A paler green must exceed the other channels by more, or JPEG noise would turn the mint shade
    // of a flood into green patches.
    if (green - max_i64(red, blue) >= LEAD + least / 5) {
        const Hue mixed = least < 3 * (int64_t)TRACE ? HUE_GREEN : HUE_PALE_GREEN;
        return max_i64(red, blue) < TRACE ? HUE_PURE_GREEN : mixed;
    }
    if (red - max_i64(green, blue) >= LEAD && 2 * (green - blue) < red - blue) {
        return max_i64(green, blue) < TRACE ? HUE_PURE_RED : HUE_RED;
    }
    if (most < LEAST_FLOOR_COLOUR) {
        return HUE_NONE;
    }
    return blue == least && most - least >= LEAD * 3 / 2 ? HUE_AMBER : HUE_OTHER;
}

static int64_t on_white(uint8_t channel, uint8_t alpha) {
    return 255 - (255 - channel) * alpha / 255;
}

Tone tone_of(uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha) {
    const int64_t seen[] = {on_white(red, alpha), on_white(green, alpha), on_white(blue, alpha)};
    const Hue hue = hue_of(seen[0], seen[1], seen[2]);
    // By the brightest channel, so that a tinted floor is as pale as a white one.
    return hue ? hue_tone(hue) : grey_tone(max_i64(seen[0], max_i64(seen[1], seen[2])));
}

void tones_of(const uint8_t *pixels, int32_t channels, int64_t count, Tone *tones) {
    const ptrdiff_t step = channels >= 3; // from red to green to blue
    for (int64_t i = 0; i < count; i++, pixels += channels) {
        const uint8_t alpha = channels % 2 ? 255 : pixels[channels - 1];
        const bool grey = pixels[0] == pixels[step] && pixels[0] == pixels[2 * step];
        tones[i] = grey ? grey_tone(on_white(pixels[0], alpha))
                        : tone_of(pixels[0], pixels[1], pixels[2], alpha);
    }
}
