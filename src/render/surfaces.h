// A theme's textures: its own built-in ones, or those in a player's folder. See docs/themes.md.
#pragma once

#include "render/texture.h"

typedef enum {
    SURFACE_WALL,
    SURFACE_FLOOR,
    SURFACE_TOP,
    SURFACE_GROUND,
    SURFACE_SKY,
    SURFACE_LANDMARKS,
    SURFACE_WALL_BUMPS,
    SURFACE_FLOOR_BUMPS,
    SURFACE_COUNT,
} Surface;

typedef struct {
    GLuint texture; // 0 for one that the theme lacks
    Point repeats;  // along a wall's pattern, or across four units of a level surface
    vec3s mean;     // its average colour, as displayed
} SurfaceTexture;

typedef struct {
    SurfaceTexture of[SURFACE_COUNT];
} Surfaces;

// `folder` may be NULL. Only a folder's surfaces have bumps, since `high` works out those of the
// built-in themes. Destroy the surfaces whether or not this succeeds.
bool surfaces_load(Surfaces *surfaces, const Theme *theme, const char *folder, Filter filter,
                   Error *error);
void surfaces_destroy(const Surfaces *surfaces);
