// The textures that hold an Overlay.
#pragma once

#include "render/texture.h"
#include "scene/scene.h"

typedef struct {
    GLuint shapes, tints, trail;
    uint64_t revision, trail_revision;
} OverlayTextures;

OverlayTextures overlay_textures_create(void);
void overlay_textures_destroy(const OverlayTextures *textures);

// Uploads the overlay if it has changed, and hands it to `program`, which is in use.
void overlay_textures_bind(OverlayTextures *textures, const Overlay *overlay, GLuint program);

// The same for the near overlay, with where it lies in the world.
void overlay_textures_bind_near(OverlayTextures *textures, const Scene *scene, GLuint program);
