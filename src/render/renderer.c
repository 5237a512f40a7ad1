#include "render/renderer.h"

#include "render/canvas_renderer.h"
#include "render/context.h"
#include "render/horizon.h"
#include "render/light_map.h"
#include "render/markers.h"
#include "render/multisample.h"
#include "render/world.h"

#include <stdlib.h>

// Every animation in the shaders repeats within this, which keeps their floats exact.
#define SHADER_PERIOD_SECONDS 60.0

enum { LIGHT_MAPS = 4 }; // taken in turn by the storeys, since stairs can show a few at once

const char *const quality_names[QUALITY_COUNT] = {[QUALITY_LOW] = "low", [QUALITY_HIGH] = "high"};

struct Renderer {
    RenderOptions options;
    Programs programs;
    WorldRenderer world;
    LightMap light_maps[LIGHT_MAPS];
    HorizonRenderer horizon;
    Instances markers;
    OverlayTextures near_overlay, map_overlay;
    MapTexture map_pictures[MAP_COUNT];
    OriginalTexture original;
    Multisample multisample;
    CanvasRenderer canvas;
};

bool renderer_set_look(Renderer *renderer, const char *theme, Quality quality, Error *error) {
    const char *folder = NULL;
    const Theme *found = theme_find(theme, &folder, error);
    if (!found) {
        return false;
    }
    const bool high = quality == QUALITY_HIGH;
    const Filter filter = !high                      ? FILTER_MIPMAPPED
                          : renderer->options.on_gpu ? FILTER_ANISOTROPIC
                                                     : FILTER_TRILINEAR;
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
    renderer->options.quality = quality;
    return true;
}

Renderer *renderer_create(RenderOptions options, Error *error) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    renderer->options = options;
    renderer->world = world_create();
    for (size_t i = 0; i < LIGHT_MAPS; i++) {
        renderer->light_maps[i] = light_map_create();
    }
    renderer->markers = markers_create();
    renderer->near_overlay = overlay_textures_create();
    renderer->map_overlay = overlay_textures_create();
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
    multisample_destroy(&renderer->multisample);
    overlay_textures_destroy(&renderer->near_overlay);
    overlay_textures_destroy(&renderer->map_overlay);
    for (MapKind kind = 0; kind < MAP_COUNT; kind++) {
        map_texture_destroy(&renderer->map_pictures[kind]);
    }
    original_texture_destroy(&renderer->original);
    instances_destroy(&renderer->markers);
    for (size_t i = 0; i < LIGHT_MAPS; i++) {
        light_map_destroy(&renderer->light_maps[i]);
    }
    horizon_destroy(&renderer->horizon);
    world_destroy(&renderer->world);
    programs_destroy(&renderer->programs);
    free(renderer);
}

// Gives the programs a storey's camera, and gives the light map that serves it.
static LightMap *turn_to_storey(Renderer *renderer, const DrawList *storey) {
    LightMap *map = &renderer->light_maps[storey->camera.storey % LIGHT_MAPS];
    renderer->programs.camera = &storey->camera;
    light_map_bind(map, &renderer->programs);
    return map;
}

static void draw_world(Renderer *renderer, const Scene *scene) {
    const bool smoothed = renderer->options.quality == QUALITY_HIGH && renderer->options.on_gpu;
    Programs *programs = &renderer->programs;
    programs->seconds = (float)fmod(scene->seconds, SHADER_PERIOD_SECONDS);
    for (size_t i = 0; i < scene->storey_count; i++) {
        const DrawList *storey = &scene->storeys[i];
        LightMap *map = turn_to_storey(renderer, storey);
        if (camera_far_share(&scene->camera) < 1) {
            light_map_update(map, programs, scene, storey, &renderer->near_overlay);
        }
        if (i == 0 && smoothed) {
            multisample_begin(&renderer->multisample, scene->screen);
        }
        if (i == 0) {
            world_begin(programs, scene, map_opaque_box(scene, MAP_MINI));
        }
        world_draw_storey(&renderer->world, programs, scene, storey, &renderer->near_overlay);
    }
    turn_to_storey(renderer, &scene->storeys[0]);
    world_draw_ground_and_sky(&renderer->world, programs, scene, &renderer->near_overlay);
    for (size_t i = scene->storey_count; i-- > 0;) {
        const DrawList *storey = &scene->storeys[i];
        turn_to_storey(renderer, storey);
        world_draw_decorations(&renderer->world, programs, storey);
    }
    if (scene->horizon.is_shown) {
        programs->camera = &scene->camera;
        horizon_draw(&renderer->horizon, programs, scene, &renderer->world.surfaces,
                     &renderer->world.single);
    }
    markers_draw(&renderer->markers, programs, scene);
    glDisable(GL_DEPTH_TEST);
    if (smoothed) {
        multisample_end(&renderer->multisample);
    }
}

static void clear_for_full_map(void) {
    const vec3s backdrop = colour_vector(MAP_BACKDROP);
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
        (renderer->options.quality == QUALITY_HIGH ? VARIANT_HIGH : 0) |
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
                          &renderer->map_overlay,
                          renderer->map_pictures,
                          &renderer->original};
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
