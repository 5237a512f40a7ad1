// What tells one gate and its key from the others: a colour, and a shape for those who cannot see
// it. They are in the order of `gate_names`.
#pragma once

#include "canvas/colour.h"
#include "maze/geometry.h"
#include "sim/things/rules.h"

typedef struct {
    Colour colour;
    size_t corner_count;
    Point corners[12]; // of an outline about 1 in radius; y runs down
} Emblem;

extern const Emblem emblems[MOST_GATES];

static inline Point emblem_corner(const Emblem *emblem, size_t corner) {
    return emblem->corners[corner % emblem->corner_count];
}
