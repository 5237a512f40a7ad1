// Draws the cells of a map, with one quad and a shader that reads the map's overlay.
#pragma once

#include "render/instances.h"
#include "render/texture.h"

#define MAP_BACKDROP ((Colour){20, 23, 30, 255})

// What drawing any of a scene's maps takes.
typedef struct {
    const Scene *scene;
    Programs *programs;
    const Instances *single;
    OverlayTextures *near_textures, *map_textures;
} MapPass;

void map_draw(MapPass pass, MapKind kind);

// Most of a map's box, short of the round corners.
Box map_opaque_box(const Scene *scene, MapKind kind);
