#include "scene/palette.h"

static uint8_t between(uint8_t from, uint8_t to, int32_t parts) {
    return (uint8_t)(from + (to - from) * parts / 256);
}

// `place` is in 256ths of the way from one colour to the next, and the last leads to the first.
static Colour among(const Colour *colours, int32_t count, int32_t place) {
    const Colour from = colours[place / 256];
    const Colour to = colours[(place / 256 + 1) % count];
    const int32_t parts = place % 256;
    return (Colour){between(from.red, to.red, parts), between(from.green, to.green, parts),
                    between(from.blue, to.blue, parts), 215};
}

Colour palette_mark(Mark mark, uint8_t shade, ValueKind values) {
    // Distances take cool colours only, which leaves the warm ones to the frontier and the route.
    static const Colour distances[] = {{16, 134, 120, 0}, {30, 76, 224, 0}, {176, 112, 226, 0}};
    static const Colour sets[] = {{214, 60, 40, 0},   {244, 206, 50, 0}, {16, 116, 104, 0},
                                  {170, 236, 244, 0}, {44, 56, 226, 0},  {206, 104, 206, 0}};
    static const Colour marks[MARK_COUNT] = {
        [MARK_FRONTIER] = {255, 140, 40, 240},
        [MARK_TRIAL] = {60, 200, 130, 230},
        [MARK_VISITED] = {52, 130, 246, 215},
        [MARK_ABANDONED] = {128, 52, 84, 205},
    };
    if (mark == MARK_VISITED && values == VALUE_DISTANCE) {
        return among(distances, COUNT_OF(distances), shade * ((int32_t)COUNT_OF(distances) - 1));
    }
    return mark == MARK_VISITED && values == VALUE_SET
               ? among(sets, COUNT_OF(sets), shade * (int32_t)COUNT_OF(sets))
               : marks[mark];
}

// The dark ones are lighter than in mms, whose floor is black.
Colour palette_of_mouse(char letter) {
    enum { ALPHA = 215 };
    static const Colour colours[UINT8_MAX + 1] = {
        ['k'] = {0, 0, 0, ALPHA},       ['w'] = {255, 255, 255, ALPHA},
        ['a'] = {170, 170, 170, ALPHA}, ['A'] = {84, 84, 84, ALPHA},
        ['b'] = {50, 96, 255, ALPHA},   ['B'] = {28, 46, 140, ALPHA},
        ['c'] = {30, 200, 210, ALPHA},  ['C'] = {14, 104, 112, ALPHA},
        ['g'] = {40, 196, 60, ALPHA},   ['G'] = {22, 110, 40, ALPHA},
        ['o'] = {236, 128, 20, ALPHA},  ['O'] = {126, 66, 14, ALPHA},
        ['r'] = {228, 36, 36, ALPHA},   ['R'] = {122, 20, 26, ALPHA},
        ['y'] = {226, 212, 36, ALPHA},  ['Y'] = {118, 110, 18, ALPHA},
        ['V'] = {98, 32, 124, ALPHA},
    };
    return colours[(uint8_t)letter];
}
