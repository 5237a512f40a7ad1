#include "render/surfaces.h"

#include "base/path.h"
#include "formats/theme_pictures.h"
#include "render/image.h"
#include "render/theme_folder.h"
#include "scene/walls/draw_list.h"

#include <stdlib.h>

static const struct {
    const char *name;
    Surface stand_in; // for a picture that is left out; itself if there is none
    bool upright;
} roles[SURFACE_COUNT] = {
    [SURFACE_WALL] = {"wall", SURFACE_WALL, true},
    [SURFACE_FLOOR] = {"floor", SURFACE_FLOOR, false},
    [SURFACE_TOP] = {"top", SURFACE_WALL, false},
    [SURFACE_GROUND] = {"ground", SURFACE_FLOOR, false},
    [SURFACE_SKY] = {"sky", SURFACE_SKY, false},
    [SURFACE_LANDMARKS] = {"landmarks", SURFACE_LANDMARKS, true},
    [SURFACE_WALL_BUMPS] = {"wall-bumps", SURFACE_WALL_BUMPS, true},
    [SURFACE_FLOOR_BUMPS] = {"floor-bumps", SURFACE_FLOOR_BUMPS, false},
};

typedef struct {
    const Theme *theme;
    const char *folder;
} PictureSource;

bool theme_folder_uses(const char *folder, const char *path) {
    bool used = false;
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        used |= theme_name_has_role(path_name(path), roles[surface].name);
    }
    return used && theme_folder_holds(folder, path);
}

// These two leave the image with no pixels if there is no such picture.
static bool read_built_in(const Theme *theme, Surface surface, Pixmap *image, Error *error) {
    const Embedded *file = theme_built_in_picture(theme->name, roles[surface].name);
    return !file || image_decode(image, file->bytes, file->size, file->name, error);
}

static bool read_from_folder(const PictureSource *from, Surface surface, Pixmap *image,
                             Error *error) {
    if (!theme_folder_read(from->folder, roles[surface].name, image, error)) {
        return false;
    }
    if (!image->pixels) {
        return true;
    }
    image_shrink(image);
    if (surface != SURFACE_LANDMARKS) {
        image_make_opaque(image);
    }
    return surface != SURFACE_SKY || image_make_dome(image, error);
}

static bool read_picture(const PictureSource *from, Surface surface, Pixmap *image, Error *error) {
    if (from->folder && !read_from_folder(from, surface, image, error)) {
        return false;
    }
    const bool built_in = !from->folder || (surface == SURFACE_SKY && !image->pixels);
    return !built_in || read_built_in(from->theme, surface, image, error);
}

// How often a picture repeats: a whole number, so that it joins up, chosen to stretch it least.
static Point repeats_of(Surface surface, const Pixmap *image, bool built_in) {
    const float aspect = (float)image->width / (float)image->height;
    if (surface == SURFACE_LANDMARKS) {
        return (Point){fmaxf(roundf(aspect), 1), 1};
    }
    if (surface == SURFACE_WALL) {
        return (Point){fmaxf(roundf(WALL_PATTERN_LENGTH / WALL_HEIGHT / aspect), 1), 1};
    }
    const float across = !built_in ? 4.0f : surface == SURFACE_TOP ? 2.0f : 1.0f;
    return (Point){across, fmaxf(roundf(across * aspect), 1)};
}

static GLuint upload(const Pixmap *image, Surface surface, Filter filter) {
    // The sky is always magnified, so it needs no smaller copies. Nor is it lit.
    const Filter used = surface == SURFACE_SKY ? FILTER_BILINEAR : filter;
    const GLuint texture = texture_create(UNIT_PICTURE, used);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T,
                    roles[surface].upright ? GL_CLAMP_TO_EDGE : GL_REPEAT);
    texture_fill(image->pixels, image->width, image->height);
    if (used >= FILTER_MIPMAPPED) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture;
}

// A prime step, so that the samples do not fall in a few columns.
static vec3s mean_of(const Pixmap *image) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    const int64_t step = 53;
    vec3s sum = glms_vec3_zero();
    for (size_t i = 0; i < count; i += (size_t)step) {
        const uint8_t *pixel = &image->pixels[4 * i];
        sum = glms_vec3_add(sum, (vec3s){{pixel[0], pixel[1], pixel[2]}});
    }
    return glms_vec3_divs(sum, 255 * (float)divide_up((int64_t)count, step));
}

static bool load(SurfaceTexture *loaded, const PictureSource *from, Surface surface, Filter filter,
                 Error *error) {
    Pixmap image = {0};
    const Surface stand_in = roles[surface].stand_in;
    const bool ok =
        read_picture(from, surface, &image, error) &&
        (image.pixels || stand_in == surface || read_picture(from, stand_in, &image, error));
    if (ok && image.pixels) {
        *loaded = (SurfaceTexture){upload(&image, surface, filter),
                                   repeats_of(surface, &image, !from->folder), mean_of(&image)};
    } else if (ok && surface >= SURFACE_WALL_BUMPS) {
        uint8_t flat[4] = {128, 128, 255, 255};
        loaded->texture = upload(&(Pixmap){flat, 1, 1}, surface, filter);
    }
    free(image.pixels);
    return ok;
}

bool surfaces_load(Surfaces *surfaces, const Theme *theme, const char *folder, Filter filter,
                   Error *error) {
    *surfaces = (Surfaces){0};
    const PictureSource from = {theme, folder};
    const Surface count = folder ? SURFACE_COUNT : SURFACE_WALL_BUMPS;
    bool ok = true;
    for (Surface surface = 0; ok && surface < count; surface++) {
        ok = load(&surfaces->of[surface], &from, surface, filter, error);
    }
    return ok;
}

void surfaces_destroy(const Surfaces *surfaces) {
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        glDeleteTextures(1, &surfaces->of[surface].texture);
    }
}
