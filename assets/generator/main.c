// Paints every texture into the folder given, as JPEG.
#include "paint.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

enum { JPEG_QUALITY = 91 }; // the least at which stb keeps colour at full resolution

typedef struct {
    const char *name;
    Painter *paint;
    int32_t width, height;
    float units_high;
    bool has_bumps;
} Texture;

static const Texture textures[] = {
    {"wall", paint_wall, 2048, 512, WALL_PICTURE_HEIGHT, true},
    {"floor", paint_floor, 1024, 1024, PATTERN_LENGTH, true},
    {"top", paint_top, 256, 256, PATTERN_LENGTH, false},
    {"sky", paint_sky, 1024, 1024, PATTERN_LENGTH, false},
};

static float height_at(const Texture *texture, const Texel *texels, int32_t x, int32_t y) {
    const bool repeats_downward = texture->units_high == PATTERN_LENGTH;
    const int64_t row =
        repeats_downward ? wrapped(y, texture->height) : clamp_i64(y, 0, texture->height - 1);
    return texels[row * texture->width + wrapped(x, texture->width)].height;
}

// x is to the right, y is downward, and z is out of the surface.
static vec3s normal_at(const Texture *texture, const Texel *texels, int32_t x, int32_t y) {
    const float across =
        height_at(texture, texels, x + 1, y) - height_at(texture, texels, x - 1, y);
    const float down = height_at(texture, texels, x, y + 1) - height_at(texture, texels, x, y - 1);
    return glms_vec3_normalize((vec3s){{-across * (float)texture->width / PATTERN_LENGTH,
                                        -down * (float)texture->height / texture->units_high, 2}});
}

static bool save(const char *folder, const Texture *texture, const Texel *texels, bool bumps) {
    const int32_t count = texture->width * texture->height;
    uint8_t *pixels = calloc((size_t)count, 3);
    for (int32_t i = 0; pixels && i < count; i++) {
        const vec3s normal = normal_at(texture, texels, i % texture->width, i / texture->width);
        // Light from above is painted in, so that stone has relief even without the bumps.
        const vec3s value =
            bumps ? glms_vec3_scale(glms_vec3_adds(normal, 1), 0.5f)
                  : glms_vec3_scale(texels[i].colour,
                                    0.72f + 0.28f * normal.z - 0.26f * normal.y + 0.07f * normal.x);
        for (int32_t channel = 0; channel < 3; channel++) {
            pixels[3 * i + channel] = (uint8_t)lrintf(glm_clamp_zo(value.raw[channel]) * 255);
        }
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/%s%s.jpg", folder, texture->name, bumps ? "-bumps" : "");
    const bool saved = pixels && stbi_write_jpg(path, texture->width, texture->height, 3, pixels,
                                                bumps ? 80 : JPEG_QUALITY);
    if (!saved) {
        perror(path);
    }
    free(pixels);
    return saved;
}

static bool make(const char *folder, const Texture *texture) {
    Texel *texels = calloc((size_t)texture->width * (size_t)texture->height, sizeof *texels);
    for (int32_t y = 0; texels && y < texture->height; y++) {
        for (int32_t x = 0; x < texture->width; x++) {
            texels[y * texture->width + x] =
                texture->paint(((float)x + 0.5f) / (float)texture->width * PATTERN_LENGTH,
                               ((float)y + 0.5f) / (float)texture->height * texture->units_high);
        }
    }
    const bool made = texels && save(folder, texture, texels, false) &&
                      (!texture->has_bumps || save(folder, texture, texels, true));
    free(texels);
    return made;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_textures FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < COUNT_OF(textures); i++) {
        if (!make(argv[1], &textures[i])) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
