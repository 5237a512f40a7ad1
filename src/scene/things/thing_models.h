// The shapes of gates, keys and the pursuer. A part with no colour takes that of the placement.
#pragma once

#include "scene/solids/solid.h"
#include "scene/things/emblem.h"

typedef struct {
    SolidPart items[96];
    size_t count;
} Parts;

static inline Model parts_model(const Parts *parts) {
    return (Model){parts->items, parts->count};
}

// A gate's posts stay, and its bars sink into the floor. Both run along x, `half_width` each way.
void model_gate_posts(Parts *parts, float half_width);
void model_gate_bars(Parts *parts, float half_width, const Emblem *emblem);

// A badge that lies flat, to be seen from above. It has a radius of 1.
void model_badge(Parts *parts, const Emblem *emblem);

// It is 1 long, round its middle, and either hangs upright or lies flat.
void model_key(Parts *parts, const Emblem *emblem, bool lying);

typedef struct {
    float stretch; // 1 at rest; more makes it taller and thinner
    float ears;    // from 0, drooping, to 1, pricked up
    float eyes;    // from 0, shut, to 1
} Expression;

void model_pursuer(Parts *parts, Expression expression);
