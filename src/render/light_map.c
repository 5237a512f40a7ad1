#include "render/light_map.h"

enum { SIDE = 1024 };

// How many frames `low` may reuse the light map for. Torches flicker, and a chunk may come in late.
enum { OLDEST_WITH_TORCHES = 5, OLDEST = 15 };

LightMap light_map_create(void) {
    return (LightMap){.faces = instances_create(sizeof(FaceInstance)),
                      .lights = instances_create(sizeof(LightInstance))};
}

void light_map_destroy(LightMap *map) {
    target_destroy(&map->target);
    instances_destroy(&map->faces);
    instances_destroy(&map->lights);
}

// A cell is a whole number of texels, and the map moves by whole texels, so light never crawls.
static vec4s frame_for(const Camera *camera) {
    const float most_a_unit =
        SIDE / (2 * (camera->has_fog ? camera->reach : HIGH_VIEW_DISTANCE) + 1);
    const Point pitch = geometries[camera->grid].pitch;
    const Point density = {floorf(most_a_unit * pitch.x) / pitch.x,
                           floorf(most_a_unit * pitch.y) / pitch.y};
    return glms_vec4_divs(
        (vec4s){{density.x, density.y, SIDE / 2.0f - roundf(camera->middle.x * density.x),
                 SIDE / 2.0f - roundf(camera->middle.y * density.y)}},
        SIDE);
}

// At eye level only a few cells are in sight, so only their part of the light map is redrawn.
static void confine_to_sight(const Scene *scene, vec4s frame) {
    const Grid grid = scene->camera.grid;
    const Rect seen = rect_grown(sight_lit_extent(&scene->sight), grid == GRID_HEX ? 1 : 2);
    const Cell origin = scene->camera.origin;
    const Point least = geometry_centre(grid, origin, (Cell){seen.x, seen.y});
    const Point most =
        geometry_centre(grid, origin, (Cell){seen.x + seen.width - 1, seen.y + seen.height - 1});
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)((least.x * frame.x + frame.z) * SIDE),
              (GLint)((least.y * frame.y + frame.w) * SIDE),
              (GLsizei)((most.x - least.x) * frame.x * SIDE),
              (GLsizei)((most.y - least.y) * frame.y * SIDE));
}

// On a software renderer, a pass of its own costs a tenth of a frame however little it draws.
static bool is_reusable(const LightMap *map, const Programs *programs, const Scene *scene,
                        const DrawList *walls) {
    const Rect seen = scene->sight.extent;
    return scene->look.quality == QUALITY_LOW && !map->target.format.half_float && walls->sighted &&
           map->storey == walls->camera.storey && cell_equal(map->origin, walls->camera.origin) &&
           map->age < (theme_has_torches(programs->theme) ? OLDEST_WITH_TORCHES : OLDEST) &&
           map->theme == programs->theme && map->overlay_revision == scene->near_overlay.revision &&
           rect_equal(rect_common(seen, map->extent), seen);
}

static void draw_torchlight(const LightMap *map, Programs *programs, const Scene *scene,
                            const DrawList *walls, OverlayTextures *overlay) {
    if (!plan_is_meshed(walls->camera.plan)) {
        overlay_textures_bind_near(overlay, scene, programs_use(programs, PROGRAM_TORCHLIGHT));
        instances_draw(&map->faces, walls->torches.items, walls->torches.count);
    } else {
        programs_use(programs, PROGRAM_ROOM_TORCHLIGHT);
        instances_draw(&map->lights, walls->lights.items, walls->lights.count);
    }
}

static void redraw(LightMap *map, Programs *programs, const Scene *scene, const DrawList *walls,
                   OverlayTextures *overlay) {
    const bool high = scene->look.quality == QUALITY_HIGH;
    programs->light_frame = map->frame;
    texture_bind(UNIT_LIGHT_MAP, 0);
    target_begin(&map->target, (TargetFormat){SIDE, SIDE, .half_float = high});
    if (walls->sighted && !high) {
        confine_to_sight(scene, programs->light_frame);
    }
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);

    glBlendFunc(GL_ONE, high ? GL_ONE : GL_ONE_MINUS_SRC_COLOR);
    glBlendEquation(high ? GL_FUNC_ADD : GL_MAX);
    programs_use(programs, high ? PROGRAM_OCCLUSION : PROGRAM_SHADE);
    instances_draw(&map->faces, walls->casters.items, walls->casters.count);
    glBlendEquation(GL_FUNC_ADD);
    if (theme_has_torches(programs->theme)) {
        glColorMask(high, high, GL_TRUE, GL_TRUE);
        draw_torchlight(map, programs, scene, walls, overlay);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_SCISSOR_TEST);
}

void light_map_update(LightMap *map, Programs *programs, const Scene *scene, const DrawList *walls,
                      OverlayTextures *overlay) {
    if (!is_reusable(map, programs, scene, walls)) {
        map->frame = frame_for(&walls->camera);
        redraw(map, programs, scene, walls, overlay);
        map->extent = walls->sighted ? sight_lit_extent(&scene->sight) : (Rect){0};
        map->origin = walls->camera.origin;
        map->storey = walls->camera.storey;
        map->theme = programs->theme;
        map->overlay_revision = scene->near_overlay.revision;
        map->age = 0;
    }
    map->age++;
    light_map_bind(map, programs);
}

void light_map_bind(const LightMap *map, Programs *programs) {
    programs->light_frame = map->frame;
    texture_bind(UNIT_LIGHT_MAP, map->target.texture);
}
