// A translucent picture on a quad: marks on the floor and the walls, and glows in the air.
#pragma once

#include "base/list.h"
#include "scene/cameras/camera.h"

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
// shaders/decal.vert reads these, for the markers of render/markers.h too.
typedef struct {
    vec3s middle;
    float strength;
    vec3s across;
    float unused;
    vec3s up;
    float phase; // each kind has its own use for it
    vec3s colour;
} DecalInstance;

typedef LIST_OF(DecalInstance) DecalList;

static inline DecalInstance decal_facing_eye(const Camera *camera, vec3s middle, float radius,
                                             float strength) {
    return (DecalInstance){middle, strength, glms_vec3_scale_as(camera->right, radius),
                           .up = glms_vec3_scale_as(camera->up, radius)};
}
