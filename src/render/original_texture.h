// The picture that a maze was read from, as a texture for the full map.
#pragma once

#include "render/texture.h"
#include "scene/overlays/overlay.h"

typedef struct {
    PictureFile *file; // the one that was last asked for
    GLuint texture;    // 0 if that could not be decoded
} OriginalTexture;

// Decodes the picture, unless this holds it already. If that fails, the map does without it.
bool original_texture_load(OriginalTexture *original, const Source *source);
void original_texture_destroy(const OriginalTexture *original);

// Hands the texture to `program`, which is in use, with the map to it from an overlay's cells.
void original_texture_bind(const OriginalTexture *original, const PictureOrigin *origin,
                           OverlayExtent extent, GLuint program);
