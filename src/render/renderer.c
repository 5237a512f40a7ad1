#include "render/renderer.h"

#include "render/context.h"
#include "render/hud/hud.h"
#include "render/light_map.h"
#include "render/map.h"
#include "render/markers.h"
#include "render/multisample.h"
#include "render/scenery.h"

#include <stdlib.h>

// Every animation in the shaders repeats within this, which keeps their floats exact.
#define SHADER_PERIOD_SECONDS 60.0

const char *const quality_names[QUALITY_COUNT] = {[QUALITY_LOW] = "low", [QUALITY_HIGH] = "high"};

struct Renderer {
    RenderOptions options;
    Programs programs;
    Scenery scenery;
    LightMap light_map;
    Instances markers;
    SheetTextures near_sheet, map_sheet;
    Multisample multisample;
    Canvas canvas;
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
    surfaces_destroy(&renderer->scenery.surfaces);
    renderer->scenery.surfaces = surfaces;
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
    renderer->scenery = scenery_create();
    renderer->light_map = light_map_create();
    renderer->markers = markers_create();
    renderer->near_sheet = sheet_textures_create();
    renderer->map_sheet = sheet_textures_create();
    canvas_create(&renderer->canvas, &renderer->programs);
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
    canvas_destroy(&renderer->canvas);
    multisample_destroy(&renderer->multisample);
    sheet_textures_destroy(&renderer->near_sheet);
    sheet_textures_destroy(&renderer->map_sheet);
    instances_destroy(&renderer->markers);
    light_map_destroy(&renderer->light_map);
    scenery_destroy(&renderer->scenery);
    programs_destroy(&renderer->programs);
    free(renderer);
}

static void draw_view(Renderer *renderer, const Game *game, const Scene *scene) {
    const bool smoothed = renderer->options.quality == QUALITY_HIGH && renderer->options.on_gpu;
    Programs *programs = &renderer->programs;
    programs->camera = &scene->camera;
    programs->seconds =
        game->settings.reduced_motion ? 0 : (float)fmod(game->seconds, SHADER_PERIOD_SECONDS);
    light_map_draw(&renderer->light_map, programs, scene, &renderer->near_sheet);
    if (smoothed) {
        multisample_begin(&renderer->multisample, scene->screen);
    }
    scenery_draw(&renderer->scenery, programs, scene, &renderer->near_sheet,
                 game_shows_minimap(game) ? map_opaque_box(&scene->map, scene->screen) : (Box){0});
    markers_draw(&renderer->markers, programs, scene, visit_source(game->visit));
    programs->camera = NULL;
    glDisable(GL_DEPTH_TEST);
    if (smoothed) {
        multisample_end(&renderer->multisample);
    }
    if (game_shows_minimap(game)) {
        map_draw(&renderer->canvas, &renderer->scenery.single,
                 (Map){&scene->map, &scene->near_sheet, &renderer->near_sheet, scene->pose, NULL});
    }
}

static void draw_full_map(Renderer *renderer, const Game *game, const Scene *scene) {
    const vec3s backdrop = colour_vector(MAP_BACKDROP);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    map_draw(&renderer->canvas, &renderer->scenery.single,
             (Map){&scene->map, &scene->map_sheet, &renderer->map_sheet, scene->pose,
                   game->has_hovered ? &game->hovered : NULL});
}

static void draw_hud(Renderer *renderer, const Game *game, const Scene *scene, HudFacts facts) {
    hud_draw(&renderer->canvas, game, scene, facts);
    if (hud_shows_review(game, facts)) {
        map_draw(&renderer->canvas, &renderer->scenery.single,
                 (Map){&scene->review, &scene->map_sheet, &renderer->map_sheet, scene->pose, NULL});
    }
}

bool renderer_draw(Renderer *renderer, const Game *game, const Scene *scene, HudFacts facts,
                   Error *error) {
    Programs *programs = &renderer->programs;
    programs->variant =
        (scene->map.detail.grid == GRID_HEX ? VARIANT_HEX : 0) |
        (visit_source(game->visit)->planes & (PLANE_ROUGH | PLANE_WATER) ? VARIANT_TERRAIN : 0) |
        (renderer->options.quality == QUALITY_HIGH ? VARIANT_HIGH : 0) |
        (game->trail_shown ? VARIANT_FOOTPRINTS : 0) |
        (game->solution_shown || game->animation.story ? VARIANT_OVERLAY : 0);
    glViewport(0, 0, scene->screen.width, scene->screen.height);
    if (!canvas_begin(&renderer->canvas, scene->screen, error)) {
        return false;
    }
    if (game->map_shown) {
        draw_full_map(renderer, game, scene);
    } else {
        draw_view(renderer, game, scene);
    }
    if (!renderer->options.no_hud) {
        draw_hud(renderer, game, scene, facts);
    }
    if (!renderer->options.no_hud || facts.menu) {
        hud_draw_topmost(&renderer->canvas, game, facts);
    }
    canvas_flush(&renderer->canvas);

    if (programs->failed) {
        *error = programs->error;
        return false;
    }
    return context_check(error);
}

void renderer_draw_yardstick(Renderer *renderer, Screen screen) {
    glViewport(0, 0, screen.width, screen.height);
    glDisable(GL_BLEND);
    glClear(GL_COLOR_BUFFER_BIT);
    programs_use(&renderer->programs, PROGRAM_YARDSTICK);
    texture_bind(UNIT_PICTURE, renderer->scenery.surfaces.of[SURFACE_SKY].texture);
    instances_draw(&renderer->scenery.single, NULL, 1);
}
