#include "scene/theme.h"

#include "base/path.h"

static const Theme themes[] = {
    {
        .name = "garden",
        .material = MATERIAL_HEDGE,
        .has_sun = true,
        .haze = {{0.80f, 0.87f, 0.91f}},
        .zenith = {{0.24f, 0.50f, 0.90f}},
        .skylight = {{0.60f, 0.64f, 0.74f}},
        .sunlight = {{1.75f, 1.40f, 0.80f}},
        .fringe = 0.05f,
    },
    {
        .name = "dungeon",
        .material = MATERIAL_STONEWORK,
        .haze = {{0.10f, 0.14f, 0.22f}},
        .zenith = {{0.025f, 0.045f, 0.11f}},
        .skylight = {{0.045f, 0.07f, 0.14f}},
        .sunlight = {{0.14f, 0.22f, 0.40f}},
        .torchlight = {{4.6f, 1.85f, 0.46f}},
        .lantern = {{0.17f, 0.12f, 0.08f}},
    },
    {
        .name = "neon",
        .material = MATERIAL_PANELS,
        .haze = {{0.20f, 0.04f, 0.28f}},
        .zenith = {{0.03f, 0.015f, 0.12f}},
        .skylight = {{0.14f, 0.20f, 0.60f}},
        .glow = {{1.0f, 0.03f, 0.42f}},
        .far_glow = {{0.06f, 0.14f, 1.0f}},
        .mirror = 0.5f,
    },
};

// White light, so that a player's own pictures keep their colours.
static const Theme daylight = {
    .name = "garden", // whose sky it borrows
    .has_sun = true,
    .haze = {{0.80f, 0.87f, 0.91f}},
    .zenith = {{0.24f, 0.50f, 0.90f}},
    .skylight = {{0.54f, 0.56f, 0.62f}},
    .sunlight = {{0.85f, 0.80f, 0.68f}},
};

NameTable theme_names(void) {
    return NAME_TABLE(themes);
}

const Theme *theme_default(void) {
    return &themes[0];
}

const Theme *theme_find(const char *choice, const char **folder, Error *error) {
    size_t index = 0;
    *folder = NULL;
    if (!choice || names_find(theme_names(), "theme", choice, &index, error)) {
        return &themes[index];
    }
    if (path_is_folder(choice)) {
        *folder = choice;
        return &daylight;
    }
    if (path_exists(choice)) {
        FAIL(error, "%s: a theme is a folder of pictures, and this is a file", choice);
    } else {
        text_append(error->message, sizeof error->message, "; nor is there such a folder");
    }
    return NULL;
}
