#include "render/light_map.h"

enum { SIDE = 1024 };

// How many frames `low` may reuse the light map for. Torches flicker, and a chunk may come in late.
enum { OLDEST_WITH_TORCHES = 5, OLDEST = 15 };

LightMap light_map_create(void) {
    LightMap map = {.texture = texture_create(FILTER_BILINEAR),
                    .faces = instances_create(sizeof(FaceInstance)),
                    .lights = instances_create(sizeof(LightInstance))};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenFramebuffers(1, &map.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, map.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, map.texture, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return map;
}

void light_map_destroy(const LightMap *map) {
    glDeleteFramebuffers(1, &map->framebuffer);
    glDeleteTextures(1, &map->texture);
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
static bool still_serves(const LightMap *map, const Programs *programs, const Scene *scene,
                         const DrawList *walls) {
    const Rect seen = scene->sight.extent;
    return !(programs->variant & VARIANT_HIGH) && walls->sighted &&
           map->storey == walls->camera.storey && cell_equal(map->origin, walls->camera.origin) &&
           map->age < (theme_has_torches(programs->theme) ? OLDEST_WITH_TORCHES : OLDEST) &&
           map->theme == programs->theme && map->overlay_revision == scene->near_overlay.revision &&
           rect_equal(rect_common(seen, map->extent), seen);
}

static void draw_torchlight(const LightMap *map, Programs *programs, const Scene *scene,
                            const DrawList *walls, OverlayTextures *overlay) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    if (!plan_is_meshed(walls->camera.plan)) {
        overlay_textures_bind_near(overlay, scene, programs_use(programs, PROGRAM_TORCHLIGHT));
        instances_draw(&map->faces, walls->torches.items, walls->torches.count);
    } else {
        programs_use(programs, PROGRAM_ROOM_TORCHLIGHT);
        instances_draw(&map->lights, walls->lights.items, walls->lights.count);
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void redraw(const LightMap *map, Programs *programs, const Scene *scene,
                   const DrawList *walls, OverlayTextures *overlay) {
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    programs->light_frame = map->frame;
    texture_bind(UNIT_LIGHT_MAP, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glViewport(0, 0, SIDE, SIDE);
    if (walls->sighted) {
        confine_to_sight(scene, programs->light_frame);
    }
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);

    glBlendEquation(GL_MAX);
    programs_use(programs, PROGRAM_SHADE);
    instances_draw(&map->faces, walls->casters.items, walls->casters.count);
    glBlendEquation(GL_FUNC_ADD);
    if (theme_has_torches(programs->theme)) {
        draw_torchlight(map, programs, scene, walls, overlay);
    }

    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)target);
    glViewport(0, 0, scene->screen.width, scene->screen.height);
}

void light_map_update(LightMap *map, Programs *programs, const Scene *scene, const DrawList *walls,
                      OverlayTextures *overlay) {
    if (!still_serves(map, programs, scene, walls)) {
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
    texture_bind(UNIT_LIGHT_MAP, map->texture);
}
