// The light on one storey's floor round the eye, seen from straight above.
// Red is shadow from the sun, green is ambient occlusion by walls, and blue is the square root of
// torchlight.
#pragma once

#include "render/instances.h"
#include "render/texture.h"
#include "scene/scene.h"

typedef struct {
    GLuint texture, framebuffer;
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
void light_map_destroy(const LightMap *map);

// Draws it again if need be, and leaves it bound.
void light_map_update(LightMap *map, Programs *programs, const Scene *scene, const DrawList *walls,
                      OverlayTextures *overlay);
void light_map_bind(const LightMap *map, Programs *programs);
