// Draws the solid world: walls and what hangs on them, floor and sky.
#pragma once

#include "render/instances.h"
#include "render/surfaces.h"

typedef struct {
    Surfaces surfaces;
    Instances faces, tops, plots, single;
} Scenery;

// With no surfaces yet.
Scenery scenery_create(void);
void scenery_destroy(const Scenery *scenery);

// Leaves blending on, and depth tested but not written.
// `covered` is a part of the screen that something opaque will hide.
void scenery_draw(const Scenery *scenery, Programs *programs, const Scene *scene,
                  OverlayTextures *overlay, Box covered);
