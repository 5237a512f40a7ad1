#include "formats/model/textures.h"

#include "formats/theme_pictures.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <strings.h>

enum { JPEG_QUALITY = 92, LONGEST_JPEG_SIDE = 65500 };

static const struct {
    const char *colours, *bumps;
    double built_in_cells_across;
} roles[FACET_KINDS] = {
    [FACET_WALL] = {"wall", "wall-bumps", 1},
    [FACET_WALL_TOP] = {"top", "top-bumps", 2},
    [FACET_FLOOR] = {"floor", "floor-bumps", 4},
};

static bool built_in(const char *theme, const char *role, Texture *texture, Error *error) {
    const Embedded *file = theme_built_in_picture(theme, role);
    int width = 0;
    int height = 0;
    if (!file) {
        return true;
    }
    if (!stbi_info_from_memory(file->bytes, (int)file->size, &width, &height, NULL)) {
        return FAIL_NO_MEMORY(error);
    }
    *texture = (Texture){file->bytes, file->size, .aspect = (double)width / height};
    return true;
}

// `size` counts all that was offered, so a shorter list means that memory ran out.
static void on_bytes(void *context, void *bytes, int count) {
    Texture *texture = context;
    for (int i = 0; i < count && LIST_ADD(texture->encoded, ((const uint8_t *)bytes)[i]); i++) {
    }
    texture->size += (size_t)count;
}

// A user's file may be on its side, or in CMYK, neither of which glTF allows, so it is encoded
// afresh.
static bool from_folder(const char *folder, const char *role, Texture *texture, Error *error) {
    Pixmap picture;
    if (!theme_folder_read(folder, role, &picture, error)) {
        return false;
    }
    if (!picture.pixels) {
        return true;
    }
    const bool fits = max_i64(picture.width, picture.height) <= LONGEST_JPEG_SIDE &&
                      stbi_write_jpg_to_func(on_bytes, texture, picture.width, picture.height, 4,
                                             picture.pixels, JPEG_QUALITY);
    free(picture.pixels);
    texture->bytes = texture->encoded.items;
    texture->aspect = (double)picture.width / picture.height;
    if (!fits) {
        return FAIL(error, "%s: its %s is too large for a texture; scale it down", folder, role);
    }
    return texture->encoded.count == texture->size || FAIL_NO_MEMORY(error);
}

bool textures_load(ThemeTextures *textures, const char *theme, Error *error) {
    theme = theme ? theme : "garden";
    *textures = (ThemeTextures){.glows = strcasecmp(theme, "neon") == 0};
    const bool is_built_in = theme_built_in_picture(theme, "wall");
    bool ok = theme_check_choice(theme, error);
    for (FacetKind kind = 0; ok && kind < FACET_KINDS; kind++) {
        SurfaceTextures *surface = &textures->of[kind];
        if (is_built_in) {
            surface->cells_across = roles[kind].built_in_cells_across;
            ok = built_in(theme, roles[kind].colours, &surface->colours, error) &&
                 built_in(theme, roles[kind].bumps, &surface->bumps, error);
        } else {
            surface->cells_across = 1;
            ok = from_folder(theme, roles[kind].colours, &surface->colours, error) &&
                 (kind == FACET_WALL_TOP ||
                  from_folder(theme, roles[kind].bumps, &surface->bumps, error));
        }
    }
    Texture *top = &textures->of[FACET_WALL_TOP].colours;
    if (!top->bytes) {
        const Texture *wall = &textures->of[FACET_WALL].colours;
        *top = (Texture){wall->bytes, wall->size, .aspect = wall->aspect};
    }
    return ok;
}

void textures_destroy(ThemeTextures *textures) {
    for (FacetKind kind = 0; kind < FACET_KINDS; kind++) {
        free(textures->of[kind].colours.encoded.items);
        free(textures->of[kind].bumps.encoded.items);
    }
}
