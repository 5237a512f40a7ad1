// The light on the ground round the eye, seen from straight above and drawn afresh for each frame.
// Red is shadow from the sun, green is shelter by walls, and blue is the root of torchlight.
#pragma once

#include "render/instances.h"
#include "render/texture.h"
#include "world/scene.h"

typedef struct {
    GLuint texture, framebuffer;
    Instances faces;
} LightMap;

LightMap light_map_create(void);
void light_map_destroy(const LightMap *map);

// Leaves the map bound for `programs` to read, and the window as the target.
void light_map_draw(const LightMap *map, Programs *programs, const Scene *scene,
                    SheetTextures *sheet);
