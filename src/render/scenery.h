// Draws the solid world: walls, floor and sky.
#pragma once

#include "render/instances.h"
#include "render/texture.h"
#include "world/scene.h"

typedef enum {
    SURFACE_WALL,
    SURFACE_FLOOR,
    SURFACE_TOP,
    SURFACE_SKY,
    SURFACE_WALL_BUMPS,
    SURFACE_FLOOR_BUMPS,
    SURFACE_COUNT,
} Surface;

typedef struct {
    GLuint textures[SURFACE_COUNT];
    Instances faces, tops, single;
} Scenery;

// Destroy it whether or not this succeeds.
bool scenery_create(Scenery *scenery, Filter filter, bool with_bumps, Error *error);
void scenery_destroy(const Scenery *scenery);

void scenery_draw(const Scenery *scenery, Programs *programs, const Scene *scene,
                  SheetTextures *sheet, float seconds);
