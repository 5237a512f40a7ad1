// Paints every theme's textures into the folder given.
#include "relief.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUMPS_QUALITY = 64, SKY_QUALITY = 90 };

typedef enum { LAYOUT_WALL, LAYOUT_FLAT, LAYOUT_LANDMARKS } Layout;

typedef struct {
    const char *name;
    Painter *paint;
    Layout layout;
    int32_t width, height;
    int32_t quality; // as a JPEG; landmarks are PNGs
    bool has_bumps;
} Texture;

static const Texture textures[] = {
    {"garden-wall", paint_hedge, LAYOUT_WALL, 2048, 512, 72, true},
    {"garden-floor", paint_path, LAYOUT_FLAT, 1024, 1024, 66, true},
    {"garden-top", paint_hedge_top, LAYOUT_FLAT, 256, 256, 80, false},
    {"garden-ground", paint_lawn, LAYOUT_FLAT, 256, 256, 80, false},
    {"garden-sky", paint_day, LAYOUT_FLAT, 1024, 1024, SKY_QUALITY, false},
    {"garden-landmarks", paint_flowers, LAYOUT_LANDMARKS, LANDMARK_COUNT * 192, 192, 0, false},
    {"dungeon-wall", paint_masonry, LAYOUT_WALL, 2048, 512, 72, true},
    {"dungeon-floor", paint_flagstones, LAYOUT_FLAT, 1024, 1024, 66, true},
    {"dungeon-top", paint_coping, LAYOUT_FLAT, 512, 512, 60, false},
    {"dungeon-ground", paint_rock, LAYOUT_FLAT, 256, 256, 80, false},
    {"dungeon-sky", paint_night, LAYOUT_FLAT, 1024, 1024, SKY_QUALITY, false},
    {"dungeon-landmarks", paint_banners, LAYOUT_LANDMARKS, LANDMARK_COUNT * 256, 256, 0, false},
    {"neon-wall", paint_panels, LAYOUT_WALL, 2048, 512, 90, false},
    {"neon-floor", paint_grid, LAYOUT_FLAT, 512, 512, 85, false},
    {"neon-top", paint_panel_top, LAYOUT_FLAT, 64, 64, 90, false},
    {"neon-sky", paint_dusk, LAYOUT_FLAT, 1024, 1024, SKY_QUALITY, false},
    {"neon-landmarks", paint_signs, LAYOUT_LANDMARKS, LANDMARK_COUNT * 192, 192, 0, false},
};

typedef struct {
    const char *folder;
    const Texture *texture;
    Relief relief;
    uint8_t *pixels; // RGBA
} Job;

// Rounds each channel to one of `levels` steps. Fewer steps make a smaller PNG.
static void put_pixel(uint8_t *pixel, vec3s colour, float opacity, float levels) {
    const vec4s value = glms_vec4(colour, opacity);
    for (size_t channel = 0; channel < 4; channel++) {
        pixel[channel] =
            (uint8_t)lrintf(rintf(glm_clamp_zo(value.raw[channel]) * levels) * 255 / levels);
    }
}

static bool save(const Job *job, const char *ending, int32_t shrink, int32_t quality) {
    const int32_t width = job->relief.width / shrink;
    const int32_t height = job->relief.height / shrink;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s%s", job->folder, job->texture->name, ending);
    const bool saved = quality ? stbi_write_jpg(path, width, height, 4, job->pixels, quality)
                               : stbi_write_png(path, width, height, 4, job->pixels, 0);
    if (!saved) {
        perror(path);
    }
    return saved;
}

static bool save_surface(const Job *job) {
    const Relief *relief = &job->relief;
    for (int32_t i = 0; i < relief->width * relief->height; i++) {
        const float shade = relief_shade(relief, i % relief->width, i / relief->width);
        put_pixel(&job->pixels[(size_t)i * 4], shaded(relief->texels[i].colour, shade), 1, 255);
    }
    return save(job, ".jpg", 1, job->texture->quality);
}

static bool save_bumps(const Job *job) {
    enum { SHRINK = 2 };
    const int32_t width = job->relief.width / SHRINK;
    for (int32_t i = 0; i < width * job->relief.height / SHRINK; i++) {
        const vec3s normal =
            relief_normal(&job->relief, i % width * SHRINK, i / width * SHRINK, SHRINK);
        put_pixel(&job->pixels[(size_t)i * 4], shaded(glms_vec3_adds(normal, 1), 0.5f), 1, 255);
    }
    return save(job, "-bumps.jpg", SHRINK, BUMPS_QUALITY);
}

static bool save_landmarks(const Job *job) {
    for (int32_t i = 0; i < job->relief.width * job->relief.height; i++) {
        const Texel texel = job->relief.texels[i];
        const float unpremultiply = texel.opacity > 0.02f ? 1 / texel.opacity : 0;
        put_pixel(&job->pixels[(size_t)i * 4], shaded(texel.colour, unpremultiply), texel.opacity,
                  40);
    }
    return save(job, ".png", 1, 0);
}

static void paint(const Texture *texture, Texel *texels) {
    static const vec2s sizes[] = {[LAYOUT_WALL] = {{PATTERN_LENGTH, WALL_HEIGHT}},
                                  [LAYOUT_FLAT] = {{PATTERN_LENGTH, PATTERN_LENGTH}},
                                  [LAYOUT_LANDMARKS] = {{LANDMARK_COUNT, 1}}};
    const vec2s size = sizes[texture->layout];
    for (int32_t y = 0; y < texture->height; y++) {
        for (int32_t x = 0; x < texture->width; x++) {
            texels[y * texture->width + x] =
                texture->paint(((float)x + 0.5f) / (float)texture->width * size.x,
                               ((float)y + 0.5f) / (float)texture->height * size.y);
        }
    }
}

static bool make(const char *folder, const Texture *texture) {
    const size_t count = (size_t)texture->width * (size_t)texture->height;
    const Job job = {folder,
                     texture,
                     {calloc(count, sizeof(Texel)), texture->width, texture->height,
                      PATTERN_LENGTH / (float)texture->width, texture->layout == LAYOUT_WALL},
                     calloc(count, 4)};
    bool made = job.relief.texels && job.pixels;
    if (made) {
        paint(texture, job.relief.texels);
        made = texture->layout == LAYOUT_LANDMARKS
                   ? save_landmarks(&job)
                   : save_surface(&job) && (!texture->has_bumps || save_bumps(&job));
    }
    free(job.relief.texels);
    free(job.pixels);
    return made;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        fputs("usage: make_textures FOLDER [BEGINNING-OF-NAMES]\n", stderr);
        return EXIT_FAILURE;
    }
    stbi_write_png_compression_level = 32;
    stbi_write_force_png_filter = 0; // flat colours compress better unfiltered
    const char *beginning = argc == 3 ? argv[2] : "";
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(textures); i++) {
        const char *name = textures[i].name;
        if (text_take(&name, beginning)) {
            found = true;
            if (!make(argv[1], &textures[i])) {
                return EXIT_FAILURE;
            }
        }
    }
    if (!found) {
        fprintf(stderr, "no texture's name begins with %s\n", beginning);
    }
    return found ? EXIT_SUCCESS : EXIT_FAILURE;
}
