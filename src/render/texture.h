// Plain textures, and those that hold an Overlay.
#pragma once

#include "render/programs.h"
#include "scene/scene.h"

// From the cheapest to the best.
typedef enum {
    FILTER_NEAREST,
    FILTER_BILINEAR,
    FILTER_MIPMAPPED,
    FILTER_TRILINEAR,
    FILTER_ANISOTROPIC
} Filter;

// An empty texture, left bound.
GLuint texture_create(Filter filter);

void texture_bind(TextureUnit unit, GLuint texture);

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
