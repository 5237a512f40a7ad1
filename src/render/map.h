// Draws the cells of a map with one quad. On a lattice its shader reads the map's overlay, and on a
// stored plan it shows the picture that the scene has painted.
#pragma once

#include "render/labels.h"
#include "render/original_texture.h"
#include "render/overlay_textures.h"

// A copy of a MapPicture.
typedef struct {
    GLuint texture; // 0 until it is needed
    int32_t columns, rows;
    uint64_t revision;
} MapTexture;

void map_texture_destroy(const MapTexture *texture);

// What drawing any of a scene's maps takes.
typedef struct {
    const Scene *scene;
    Programs *programs;
    const Instances *single;
    OverlayTextures *near_textures;
    OverlayTextures *map_textures; // one for each lane of a race
    MapTexture *pictures;          // one for each MapKind
    OriginalTexture *original;
    LabelRenderer *labels;
} MapPass;

void map_draw(MapPass pass, MapKind kind);

// Most of a map's box, short of the round corners.
Box map_opaque_box(const Scene *scene, MapKind kind);
