#include "render/original_texture.h"

#include "render/image.h"

#include <stdlib.h>

void original_texture_destroy(const OriginalTexture *original) {
    glDeleteTextures(1, &original->texture);
    picture_file_release(original->file);
}

bool original_texture_load(OriginalTexture *original, const Source *source) {
    if (original->file == source->picture_file) {
        return original->texture != 0;
    }
    original_texture_destroy(original);
    *original = (OriginalTexture){picture_file_retain(source->picture_file), 0};
    Pixmap image;
    if (!original->file || !pixmap_of_picture_file(original->file, "", &image, &(Error){0})) {
        return false;
    }
    image_shrink(&image);
    original->texture = texture_create(UNIT_PICTURE, FILTER_TRILINEAR);
    texture_fill(image.pixels, image.width, image.height);
    glGenerateMipmap(GL_TEXTURE_2D);
    texture_clamp_to_edges(GL_TEXTURE_2D);
    free(image.pixels);
    return true;
}

void original_texture_bind(const OriginalTexture *original, const PictureOrigin *origin,
                           OverlayExtent extent, GLuint program) {
    const double side = ldexp(1, extent.detail.lod);
    const Homography to_cells =
        homography_scaling((Vec2d){side, side}, (Vec2d){((double)extent.area.x + 0.5) * side,
                                                        ((double)extent.area.y + 0.5) * side});
    const Homography to_pixels = homography_then(&to_cells, &origin->to_pixels);
    const Homography to_shares = homography_scaling(
        (Vec2d){1 / (double)origin->width, 1 / (double)origin->height}, (Vec2d){0, 0});
    const Homography whole = homography_then(&to_pixels, &to_shares);
    float by_columns[9];
    for (size_t i = 0; i < COUNT_OF(by_columns); i++) {
        by_columns[i] = (float)(whole.m[i % 3][i / 3] / whole.m[2][2]);
    }
    glUniformMatrix3fv(glGetUniformLocation(program, "to_picture"), 1, GL_FALSE, by_columns);
    texture_bind(UNIT_PICTURE, original->texture);
}
