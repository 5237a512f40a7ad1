#pragma once

#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

// An opaque colour that is `parts` 255ths of the way from one to another.
static inline Colour colour_mix(Colour from, Colour to, uint8_t parts) {
    const int32_t rest = UINT8_MAX - parts;
    return (Colour){(uint8_t)((from.red * rest + to.red * parts) / UINT8_MAX),
                    (uint8_t)((from.green * rest + to.green * parts) / UINT8_MAX),
                    (uint8_t)((from.blue * rest + to.blue * parts) / UINT8_MAX), UINT8_MAX};
}
