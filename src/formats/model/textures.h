// A theme's pictures as JPEG files, to be put inside a model.
#pragma once

#include "base/error.h"
#include "formats/model/polyhedron.h"

typedef struct {
    const uint8_t *bytes; // NULL if the theme has no such picture
    size_t size;
    double aspect;            // its width over its height
    LIST_OF(uint8_t) encoded; // holds the bytes of a user's picture
} Texture;

typedef struct {
    Texture colours, bumps;
    double cells_across; // that a level surface's picture covers
} SurfaceTextures;

typedef struct {
    SurfaceTextures of[FACET_KINDS];
    bool glows; // its walls' picture is grey, and shows where they give light
} ThemeTextures;

// `theme` is a name or a folder, or NULL for the default. Destroy them whether or not this
// succeeds.
bool textures_load(ThemeTextures *textures, const char *theme, Error *error);
void textures_destroy(ThemeTextures *textures);
