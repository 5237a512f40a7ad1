// Draws the solid world: walls and what hangs on them, floor and sky.
#pragma once

#include "render/instances.h"
#include "render/surfaces.h"

typedef struct {
    Surfaces surfaces;
    Instances faces, tops, ground, single;
} WorldRenderer;

// With no surfaces yet.
WorldRenderer world_create(void);
void world_destroy(const WorldRenderer *world);

// Leaves blending on, and depth tested but not written.
// `covered` is a part of the screen that something opaque will hide.
void world_draw(const WorldRenderer *world, Programs *programs, const Scene *scene,
                OverlayTextures *overlay, Box covered);
