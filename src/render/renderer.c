#include "render/renderer.h"

#include "render/canvas_renderer.h"
#include "render/context.h"
#include "render/high/high.h"
#include "render/horizon.h"
#include "render/low.h"
#include "render/markers.h"

#include <stdlib.h>

// Every animation in the shaders repeats within this, which keeps their floats exact.
#define SHADER_PERIOD_SECONDS 60.0

const char *const quality_names[QUALITY_COUNT] = {[QUALITY_LOW] = "low", [QUALITY_HIGH] = "high"};

struct Renderer {
    RenderOptions options;
    float scale;
    Programs programs;
    WorldRenderer world;
    HighRenderer high;
    HorizonRenderer horizon;
    OverlayTextures near_overlay, map_overlays[1 + RIVAL_MAPS];
    LabelRenderer labels;
    MapTexture map_pictures[MAP_COUNT];
    OriginalTexture original;
    CanvasRenderer canvas;
};

bool renderer_set_look(Renderer *renderer, const char *theme, Quality quality, Error *error) {
    const char *folder = NULL;
    const Theme *found = theme_find(theme, &folder, error);
    if (!found) {
        return false;
    }
    const Filter filter = renderer->options.on_gpu ? FILTER_ANISOTROPIC : FILTER_MIPMAPPED;
    Surfaces surfaces;
    if (!surfaces_load(&surfaces, found, folder, filter, error)) {
        surfaces_destroy(&surfaces);
        return false;
    }
    surfaces_destroy(&renderer->world.surfaces);
    renderer->world.surfaces = surfaces;
    if (found != renderer->programs.theme) {
        programs_destroy(&renderer->programs);
        renderer->programs = (Programs){.theme = found};
    }
    renderer->options.quality = context_has_half_float() ? quality : QUALITY_LOW;
    return true;
}

Look renderer_look(const Renderer *renderer) {
    return (Look){renderer->programs.theme, renderer->options.quality};
}

void renderer_set_scale(Renderer *renderer, float scale) {
    renderer->scale = scale;
}

Renderer *renderer_create(RenderOptions options, Error *error) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    renderer->options = options;
    renderer->scale = 1;
    renderer->world = world_create();
    renderer->high = high_create();
    renderer->near_overlay = overlay_textures_create();
    for (size_t i = 0; i < COUNT_OF(renderer->map_overlays); i++) {
        renderer->map_overlays[i] = overlay_textures_create();
    }
    renderer->labels = labels_create();
    renderer->canvas = canvas_renderer_create();
    if (!renderer_set_look(renderer, options.theme, options.quality, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    canvas_renderer_destroy(&renderer->canvas);
    overlay_textures_destroy(&renderer->near_overlay);
    for (size_t i = 0; i < COUNT_OF(renderer->map_overlays); i++) {
        overlay_textures_destroy(&renderer->map_overlays[i]);
    }
    labels_destroy(&renderer->labels);
    for (MapKind kind = 0; kind < MAP_COUNT; kind++) {
        map_texture_destroy(&renderer->map_pictures[kind]);
    }
    original_texture_destroy(&renderer->original);
    high_destroy(&renderer->high);
    horizon_destroy(&renderer->horizon);
    world_destroy(&renderer->world);
    programs_destroy(&renderer->programs);
    free(renderer);
}

// Also gives the programs what lasts for the whole frame.
static WorldPass begin_world(Renderer *renderer, const Scene *scene) {
    const bool high = scene->look.quality == QUALITY_HIGH;
    const bool on_gpu = renderer->options.on_gpu;
    Programs *programs = &renderer->programs;
    Screen *screen = &programs->screen;
    *screen = scene->screen;
    screen->width = (int32_t)ceilf((float)screen->width * renderer->scale);
    screen->height = (int32_t)ceilf((float)screen->height * renderer->scale);
    programs->seconds = (float)fmod(scene->seconds, SHADER_PERIOD_SECONDS);
    programs_set_daylight(programs, scene->daylight);
    programs->land_frame = world_land_frame(&scene->camera);
    const TargetFormat format = {screen->width, screen->height, high, true, on_gpu};
    return (WorldPass){&renderer->world, programs, scene, &renderer->near_overlay,
                       high || on_gpu || renderer->scale < 1 ? format : (TargetFormat){0}};
}

static void show_world(Renderer *renderer, const WorldPass *pass) {
    const Scene *scene = pass->scene;
    glDisable(GL_DEPTH_TEST);
    if (pass->format.width == 0) {
        return;
    }
    target_finish(&renderer->world.target);
    if (scene->look.quality == QUALITY_HIGH) {
        bloom_and_show(&renderer->high.bloom, pass);
    } else {
        target_show(&renderer->world.target, scene->screen.width, scene->screen.height);
    }
}

static void draw_world(Renderer *renderer, const Scene *scene) {
    assert(scene->look.theme == renderer->programs.theme);
    const WorldPass pass = begin_world(renderer, scene);
    Programs *programs = &renderer->programs;
    if (scene->look.quality == QUALITY_HIGH) {
        high_draw(&renderer->high, &pass);
    } else {
        low_draw(&pass, map_opaque_box(scene, MAP_MINI));
    }
    world_draw_marks(&pass);
    if (scene->horizon.is_shown) {
        programs->camera = &scene->camera;
        high_blend_light(scene->look.quality == QUALITY_HIGH);
        horizon_draw(&renderer->horizon, programs, scene, &renderer->world.surfaces,
                     &renderer->world.single);
        high_blend_light(false);
    }
    // Close by, the figure stands on the labels. From above, the pads must not hide them.
    const bool labels_on_top = labels_share_raised(&scene->camera) > 0.5f;
    if (!labels_on_top) {
        labels_draw_on_floors(&renderer->labels, programs, scene);
    }
    markers_draw(&renderer->world.decals, programs, scene);
    if (labels_on_top) {
        labels_draw_on_floors(&renderer->labels, programs, scene);
    }
    world_draw_decals(&pass);
    show_world(renderer, &pass);
}

static void clear_for_full_map(void) {
    const vec4s backdrop = colour_vector(MAP_BACKDROP);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
}

static Variant variant_of_plan(const FloorPlan *plan) {
    if (!plan_is_lattice(plan)) {
        return VARIANT_ROOMS;
    }
    return plan_grid(plan) == GRID_HEX ? VARIANT_HEX : 0;
}

bool renderer_draw(Renderer *renderer, const Scene *scene, const Canvas *canvas, Error *error) {
    Programs *programs = &renderer->programs;
    programs->variant =
        variant_of_plan(scene->source->plan) |
        (scene->source->planes & (PLANE_ROUGH | PLANE_WATER) ? VARIANT_TERRAIN : 0) |
        (scene->near_overlay.shows_trail ? VARIANT_TRAIL : 0) |
        (scene->near_overlay.has_marks ? VARIANT_OVERLAY : 0);
    glViewport(0, 0, scene->screen.width, scene->screen.height);
    if (scene->shows_world) {
        draw_world(renderer, scene);
    } else {
        clear_for_full_map();
    }
    const MapPass maps = {scene,
                          programs,
                          &renderer->world.single,
                          &renderer->near_overlay,
                          renderer->map_overlays,
                          renderer->map_pictures,
                          &renderer->original,
                          &renderer->labels};
    if (!canvas_renderer_draw(&renderer->canvas, canvas, maps, error)) {
        return false;
    }
    if (programs->failed) {
        *error = programs->error;
        return false;
    }
    return context_check(error);
}

void renderer_draw_baseline(Renderer *renderer, Screen screen) {
    glViewport(0, 0, screen.width, screen.height);
    glDisable(GL_BLEND);
    glClear(GL_COLOR_BUFFER_BIT);
    programs_use(&renderer->programs, PROGRAM_BASELINE);
    texture_bind(UNIT_PICTURE, renderer->world.surfaces.of[SURFACE_SKY].texture);
    instances_draw(&renderer->world.single, NULL, 1);
}
