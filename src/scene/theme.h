// What kind of place a maze is: its light and its air. Its pictures go by its name.
#pragma once

#include "base/text.h"

#include <cglm/struct.h>

// For `low`. It is high enough that no wall's shadow reaches the wall across from it, which
// shaders/wall.vert needs.
#define TO_SUN ((vec3s){{0.46f, 0.84f, -0.28f}})

#define FRINGE_RANGE 8.0f // from further off, the edges of walls are plain

typedef enum { QUALITY_LOW, QUALITY_HIGH, QUALITY_COUNT } Quality;

// What `high` builds the maze of. The first has no shapes of its own.
typedef enum {
    MATERIAL_PICTURES,
    MATERIAL_HEDGE,
    MATERIAL_STONEWORK,
    MATERIAL_PANELS,
    MATERIAL_COUNT
} Material;

// Lights are linear, and one that is black costs nothing to draw.
typedef struct {
    const char *name;
    Material material;
    bool has_sun;       // and so its light follows the hour; these are a morning's
    vec3s haze, zenith; // as displayed
    vec3s skylight;
    vec3s sunlight;
    vec3s torchlight;     // from torches on the walls
    vec3s lantern;        // which the player carries
    vec3s glow, far_glow; // of lit edges, going from one to the other and back across the maze
    float fringe;         // how far leaves stand out from the edges of walls
    float mirror;         // how much of the scene shows in the floor, in `high`
} Theme;

typedef struct {
    const Theme *theme;
    Quality quality;
} Look;

static inline bool theme_has_torches(const Theme *theme) {
    return glms_vec3_max(theme->torchlight) > 0;
}

static inline bool theme_glows(const Theme *theme) {
    return glms_vec3_max(theme->glow) > 0;
}

// The first is the default.
NameTable theme_names(void);
const Theme *theme_default(void);

// `choice` is a name, or a folder of pictures, or NULL for the default. Only for a folder is
// `*folder` not NULL.
const Theme *theme_find(const char *choice, const char **folder, Error *error);
