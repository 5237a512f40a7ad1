// Draws the solid world: walls and what hangs on them, floor and sky.
#pragma once

#include "render/instances.h"
#include "render/surfaces.h"

typedef struct {
    Surfaces surfaces;
    Instances faces, tops, floors, marks, single;
} WorldRenderer;

// With no surfaces yet.
WorldRenderer world_create(void);
void world_destroy(const WorldRenderer *world);

// A frame calls these in order, with the camera and the light map of the storey concerned.
// `covered` is a part of the screen that something opaque will hide. The last leaves blending on,
// and depth tested but not written.
void world_begin(Programs *programs, const Scene *scene, Box covered);
void world_draw_storey(const WorldRenderer *world, Programs *programs, const Scene *scene,
                       const DrawList *walls, OverlayTextures *overlay);
void world_draw_ground_and_sky(const WorldRenderer *world, Programs *programs, const Scene *scene,
                               OverlayTextures *overlay);
void world_draw_decorations(const WorldRenderer *world, Programs *programs, const DrawList *walls);
