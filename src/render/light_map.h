// The light on the ground round the eye, seen from straight above.
// Red is shadow from the sun, green is ambient occlusion by walls, and blue is the square root of
// torchlight.
#pragma once

#include "render/instances.h"
#include "render/texture.h"
#include "scene/scene.h"

typedef struct {
    GLuint texture, framebuffer;
    Instances faces;

    // What it was last drawn for.
    Rect extent; // empty unless a Sight picked its walls
    const Theme *theme;
    uint64_t overlay_revision;
    int32_t age; // in frames
} LightMap;

LightMap light_map_create(void);
void light_map_destroy(const LightMap *map);

// Leaves the map bound for `programs` to read, and the window as the target.
void light_map_draw(LightMap *map, Programs *programs, const Scene *scene,
                    OverlayTextures *overlay);
