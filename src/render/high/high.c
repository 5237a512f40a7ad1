#include "render/high/high.h"

#include "render/ground.h"
#include "render/markers.h"
#include "scene/walls/relief.h"

enum { NOISE_SIDE = 512, BUSH_LEAVES = 128, LANDMARK_BLOOMS = 160 };

HighRenderer high_create(void) {
    return (HighRenderer){.patches = instances_create(sizeof(PatchInstance))};
}

void high_destroy(HighRenderer *high) {
    instances_destroy(&high->patches);
    glDeleteTextures(1, &high->noise);
    shadow_map_destroy(&high->shadow_map);
    target_destroy(&high->mirror);
    bloom_destroy(&high->bloom);
}

void high_blend_light(bool is_light) {
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, is_light ? GL_ZERO : GL_ONE,
                        GL_ONE_MINUS_SRC_ALPHA);
}

static GLuint paint_noise(const WorldPass *pass) {
    Target target = {0};
    target_begin(&target, (TargetFormat){.width = NOISE_SIDE, .height = NOISE_SIDE});
    glDisable(GL_BLEND);
    programs_use(pass->programs, PROGRAM_NOISE);
    instances_draw(&pass->world->single, NULL, 1);
    const GLuint noise = texture_create(UNIT_NOISE, pass->format.multisampled ? FILTER_ANISOTROPIC
                                                                              : FILTER_MIPMAPPED);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, NOISE_SIDE, NOISE_SIDE, 0);
    glGenerateMipmap(GL_TEXTURE_2D);
    target_destroy(&target);
    return noise;
}

// Gives a program, which is in use, what shaders/high/light.glsl and mirror.glsl need.
static GLuint set_lighting(const HighRenderer *high, const WorldPass *pass, GLuint program) {
    const Surfaces *surfaces = &pass->world->surfaces;
    const bool mirrors = scene_has_mirror(pass->scene) &&
                         pass->programs->camera->storey == pass->scene->camera.storey;
    shadow_map_set_uniforms(&high->shadow_map, program);
    uniform_vector(program, "wall_mean", surfaces->of[SURFACE_WALL].mean);
    uniform_vector(program, "floor_mean", surfaces->of[SURFACE_FLOOR].mean);
    uniform_vector(program, "mirror",
                   (vec3s){{1 / (float)pass->format.width, 1 / (float)pass->format.height,
                            mirrors ? pass->programs->theme->mirror : 0}});
    return program;
}

// A leaf's alpha says how many of a pixel's samples it covers, and must not reach the target.
static void draw_leaves(HighRenderer *high, const WorldPass *pass, const DrawList *walls) {
    WorldRenderer *world = pass->world;
    const bool is_hedge = pass->programs->theme->material == MATERIAL_HEDGE;
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    if (walls->solids.of[SOLID_BUSH].count > 0) {
        set_lighting(high, pass, programs_use(pass->programs, PROGRAM_FOLIAGE));
        instances_draw_quads(&world->solids, walls->solids.of[SOLID_BUSH].items,
                             walls->solids.of[SOLID_BUSH].count, BUSH_LEAVES);
    }
    if (is_hedge) {
        set_lighting(high, pass, world_use_upright(pass, PROGRAM_BLOOMS, SURFACE_LANDMARKS));
        instances_draw_quads(&world->faces, walls->landmarks.items, walls->landmarks.count,
                             LANDMARK_BLOOMS);
        set_lighting(high, pass, programs_use(pass->programs, PROGRAM_LEAVES));
        instances_draw_quads(&high->patches, walls->patches.items, walls->patches.count,
                             LEAF_PATCH_QUADS);
    }
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

// Everything but floors. What stands out comes first, since it hides what is behind it.
static void draw_upright(HighRenderer *high, const WorldPass *pass, const DrawList *walls) {
    const WorldRenderer *world = pass->world;
    glDisable(GL_BLEND);
    if (pass->programs->theme->material == MATERIAL_STONEWORK) {
        set_lighting(high, pass, programs_use(pass->programs, PROGRAM_STONES));
        glEnable(GL_CULL_FACE);
        instances_draw_quads(&high->patches, walls->patches.items, walls->patches.count,
                             STONE_PATCH_QUADS);
        glDisable(GL_CULL_FACE);
    } else if (pass->programs->theme->material == MATERIAL_PANELS) {
        set_lighting(high, pass, world_use_upright(pass, PROGRAM_RAILS, SURFACE_WALL));
        instances_draw(&high->patches, walls->patches.items, walls->patches.count);
    }
    set_lighting(high, pass, world_use_level(pass, PROGRAM_HIGH_TOP, SURFACE_TOP));
    instances_draw(&world->tops, walls->tops.items, walls->tops.count);
    set_lighting(high, pass, world_use_upright(pass, PROGRAM_HIGH_WALL, SURFACE_WALL));
    instances_draw(&world->faces, walls->faces.items, walls->faces.count);
    if (walls->masonry.count + walls->copings.count > 0) {
        set_lighting(high, pass, world_use_level(pass, PROGRAM_COPING, SURFACE_FLOOR));
        instances_draw(&world->tops, walls->copings.items, walls->copings.count);
        set_lighting(high, pass, world_use_upright(pass, PROGRAM_MASONRY, SURFACE_FLOOR));
        instances_draw(&world->faces, walls->masonry.items, walls->masonry.count);
    }
    if (walls->ceilings.count > 0) {
        set_lighting(high, pass, world_use_floor(pass, PROGRAM_HIGH_CEILING));
        instances_draw(&world->floors, walls->ceilings.items, walls->ceilings.count);
    }
    world_draw_solids(pass,
                      set_lighting(high, pass, programs_use(pass->programs, PROGRAM_HIGH_SOLID)),
                      &walls->solids);
    draw_leaves(high, pass, walls);
    if (pass->programs->theme->material != MATERIAL_HEDGE &&
        world->surfaces.of[SURFACE_LANDMARKS].texture) {
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
        set_lighting(high, pass, world_use_upright(pass, PROGRAM_HIGH_LANDMARK, SURFACE_LANDMARKS));
        instances_draw(&world->faces, walls->landmarks.items, walls->landmarks.count);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }
}

static void draw_floors(const HighRenderer *high, const WorldPass *pass, const DrawList *walls) {
    set_lighting(high, pass, world_use_floor(pass, PROGRAM_HIGH_FLOOR));
    instances_draw(&pass->world->floors, walls->floors.items, walls->floors.count);
    if (!plan_is_meshed(walls->camera.plan) && camera_shows_walls(&walls->camera)) {
        FloorInstance ground[GROUND_PIECES];
        ground_cut(pass->scene, ground);
        instances_draw(&pass->world->floors, ground, 1);
    }
}

static void draw_land(const HighRenderer *high, const WorldPass *pass) {
    const Point *corners = pass->scene->maze_corners;
    const GLuint program =
        set_lighting(high, pass, world_use_level(pass, PROGRAM_LAND, SURFACE_GROUND));
    uniform_rays(program, pass->programs);
    uniform_float(program, "land_height", camera_land_height(&pass->scene->camera));
    uniform_vector4(program, "maze_corners",
                    (vec4s){{corners[0].x, corners[0].y, corners[1].x, corners[1].y}});
    instances_draw(&pass->world->single, NULL, 1);
}

static void draw_sky(const WorldPass *pass) {
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    world_use_sky(pass, PROGRAM_HIGH_SKY);
    instances_draw(&pass->world->single, NULL, 1);
    glEnable(GL_BLEND);
}

static void write_depths(void) {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
}

static void clear(void) {
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void draw_mirror(HighRenderer *high, const WorldPass *pass) {
    target_begin(&high->mirror,
                 (TargetFormat){(pass->format.width + 1) / 2, (pass->format.height + 1) / 2, true,
                                true, pass->format.multisampled});
    clear();
    pass->programs->upside_down = true;
    glFrontFace(GL_CW);
    draw_upright(high, pass, &pass->scene->storeys[0]);
    draw_sky(pass);
    markers_draw(&pass->world->decals, pass->programs, pass->scene);
    pass->programs->upside_down = false;
    glFrontFace(GL_CCW);
    pass->programs->camera = &pass->scene->storeys[0].camera;
    target_finish(&high->mirror);
    texture_bind(UNIT_MIRRORED, high->mirror.texture);
    write_depths();
}

// There is one shadow map, so all that it shades on a storey is drawn before the next.
static void draw_storey(HighRenderer *high, const WorldPass *pass, const DrawList *storey) {
    const bool is_first = storey == &pass->scene->storeys[0];
    world_light_storey(pass, storey);
    write_depths();
    if (glms_vec3_max(pass->programs->theme->sunlight) > 0) {
        shadow_map_draw(&high->shadow_map, pass, storey);
    }
    high_blend_light(true);
    if (is_first && scene_has_mirror(pass->scene)) {
        draw_mirror(high, pass);
    }
    world_draw_in_target(pass);
    if (is_first) {
        clear();
    }
    draw_upright(high, pass, storey);
    draw_floors(high, pass, storey);
    if (is_first && pass->scene->camera.has_fog) {
        draw_land(high, pass);
    }
}

void high_draw(HighRenderer *high, const WorldPass *pass) {
    const Scene *scene = pass->scene;
    high->noise = high->noise ? high->noise : paint_noise(pass);
    texture_bind(UNIT_NOISE, high->noise);
    for (size_t i = 0; i < scene->storey_count; i++) {
        draw_storey(high, pass, &scene->storeys[i]);
    }
    world_turn_to_storey(pass, &scene->storeys[0]);
    draw_sky(pass);
    for (size_t i = 0; theme_has_torches(pass->programs->theme) && i < scene->storey_count; i++) {
        world_turn_to_storey(pass, &scene->storeys[i]);
        programs_use(pass->programs, PROGRAM_FLAME);
        instances_draw(&pass->world->faces, scene->storeys[i].torches.items,
                       scene->storeys[i].torches.count);
    }
    high_blend_light(false);
}
