// A translucent picture on a quad: marks on the floor and the walls, and glows in the air.
#pragma once

#include "base/list.h"

#include <cglm/struct.h>

// Their programs are in the same order, which is also that of drawing.
typedef enum {
    DECAL_RIPPLE, // a ring, which spreads with its phase
    DECAL_PAW,
    DECAL_CHALK, // its phase varies the strokes
    DECAL_GLOW,
    DECAL_GLINT,
    DECAL_BEAM,
    DECAL_SNORE,
    DECAL_KIND_COUNT
} DecalKind;

// It reaches `across` and `up` each way from its middle, in the coordinates of the scene's camera.
// shaders/decal.vert reads these.
typedef struct {
    vec3s middle;
    float strength;
    vec3s across;
    float unused;
    vec3s up;
    float phase;
    vec3s colour;
} DecalInstance;

typedef LIST_OF(DecalInstance) DecalList;
