// Plain textures, and those that hold a sheet of cell state.
#pragma once

#include "render/programs.h"
#include "world/scene.h"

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
    GLuint shapes, tints, footprints;
    uint64_t revision, footprints_revision;
} SheetTextures;

SheetTextures sheet_textures_create(void);
void sheet_textures_destroy(const SheetTextures *textures);

// Uploads the sheet if it has changed, and hands it to `program`, which is in use.
void sheet_textures_bind(SheetTextures *textures, const Sheet *sheet, GLuint program);

// The same for the near sheet, with where it lies in the world.
void sheet_textures_bind_near(SheetTextures *textures, const Scene *scene, GLuint program);
