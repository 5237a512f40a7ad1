// The light on one storey's floor round the eye, seen from straight above.
// Blue is the square root of torchlight. For `low`, red is shadow from the sun, and green is
// nearness to a wall. For `high`, red and green are the way from the flame, multiplied by blue, and
// alpha is the share of the sky that walls hide.
#pragma once

#include "render/instances.h"
#include "render/overlay_textures.h"
#include "render/target.h"

typedef struct {
    Target target;
    Instances faces, lights;

    // What it was last drawn for.
    vec4s frame;
    Cell origin;
    int32_t storey;
    Rect extent; // empty unless a Sight picked its walls
    const Theme *theme;
    uint64_t overlay_revision;
    int32_t age; // in frames
} LightMap;

LightMap light_map_create(void);
void light_map_destroy(LightMap *map);

// Draws it again if need be, and leaves it bound. The caller must then choose what to draw in.
void light_map_update(LightMap *map, Programs *programs, const Scene *scene, const DrawList *walls,
                      OverlayTextures *overlay);
void light_map_bind(const LightMap *map, Programs *programs);
