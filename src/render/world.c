#include "render/world.h"

enum { LAND_CELLS = 256 }; // after which the broadest patterns repeat

// How many sides and bands each shape has; see shaders/solid.glsl.
static const struct {
    int32_t sides, bands;
} lathes[SOLID_SHAPE_COUNT] = {
    [SOLID_BOX] = {4, 5}, [SOLID_CYLINDER] = {14, 5}, [SOLID_RING] = {16, 5},
    [SOLID_GEM] = {4, 2}, [SOLID_BALL] = {14, 8},     [SOLID_BUSH] = {8, 5},
};

WorldRenderer world_create(void) {
    WorldRenderer world = {
        .faces = instances_create(sizeof(FaceInstance)),
        .tops = instances_create(sizeof(TopInstance)),
        .floors = instances_create(sizeof(FloorInstance)),
        .marks = instances_create(sizeof(MarkInstance)),
        .solids = instances_create(sizeof(SolidInstance)),
        .decals = instances_create(sizeof(DecalInstance)),
        .single = instances_create(0),
    };
    for (size_t i = 0; i < LIGHT_MAPS; i++) {
        world.light_maps[i] = light_map_create();
    }
    return world;
}

void world_destroy(WorldRenderer *world) {
    const Instances *const instances[] = {&world->faces, &world->tops,   &world->floors,
                                          &world->marks, &world->solids, &world->decals,
                                          &world->single};
    for (size_t i = 0; i < COUNT_OF(instances); i++) {
        instances_destroy(instances[i]);
    }
    for (size_t i = 0; i < LIGHT_MAPS; i++) {
        light_map_destroy(&world->light_maps[i]);
    }
    surfaces_destroy(&world->surfaces);
    target_destroy(&world->target);
}

static LightMap *light_map_of(const WorldPass *pass, const DrawList *storey) {
    return &pass->world->light_maps[storey->camera.storey % LIGHT_MAPS];
}

void world_light_storey(const WorldPass *pass, const DrawList *storey) {
    pass->programs->camera = &storey->camera;
    light_map_update(light_map_of(pass, storey), pass->programs, pass->scene, storey,
                     pass->overlay);
}

void world_turn_to_storey(const WorldPass *pass, const DrawList *storey) {
    pass->programs->camera = &storey->camera;
    light_map_bind(light_map_of(pass, storey), pass->programs);
}

void world_draw_in_target(const WorldPass *pass) {
    if (pass->format.width > 0) {
        target_begin(&pass->world->target, pass->format);
    } else {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, pass->programs->screen.width, pass->programs->screen.height);
    }
}

vec4s world_land_frame(const Camera *camera) {
    const Cell origin = camera->origin;
    const Point pitch = geometries[camera->grid].pitch;
    return glms_vec4_divs((vec4s){{1 / pitch.x, 1 / pitch.y, (float)(origin.x & (LAND_CELLS - 1)),
                                   (float)(origin.y & (LAND_CELLS - 1))}},
                          LAND_CELLS);
}

// Level surfaces repeat after a whole number of cells, so they stay put when the origin moves.
GLuint world_use_level(const WorldPass *pass, ProgramName name, Surface surface) {
    const WorldRenderer *world = pass->world;
    const Grid grid = pass->programs->camera->grid;
    const float cells = grid == GRID_HEX ? 2 : 4;
    const Point pitch = geometries[grid].pitch;
    const Point repeats = world->surfaces.of[surface].repeats;
    const GLuint program = programs_use(pass->programs, name);
    texture_bind(UNIT_PICTURE, world->surfaces.of[surface].texture);
    uniform_point(program, "pattern_scale",
                  (Point){repeats.x / (cells * pitch.x), repeats.y / (cells * pitch.y)});
    return program;
}

GLuint world_use_upright(const WorldPass *pass, ProgramName name, Surface surface) {
    const WorldRenderer *world = pass->world;
    const GLuint program = programs_use(pass->programs, name);
    texture_bind(UNIT_PICTURE, world->surfaces.of[surface].texture);
    const bool is_floor = surface == SURFACE_FLOOR;
    const Point repeats = world->surfaces.of[surface].repeats;
    texture_bind(UNIT_BUMPS,
                 world->surfaces.of[is_floor ? SURFACE_FLOOR_BUMPS : SURFACE_WALL_BUMPS].texture);
    uniform_point(program, "repeats",
                  is_floor
                      ? (Point){2 * repeats.x, 3 * repeats.y * WALL_HEIGHT / WALL_PATTERN_LENGTH}
                      : (Point){repeats.x, 1});
    return program;
}

GLuint world_use_floor(const WorldPass *pass, ProgramName name) {
    const GLuint program = world_use_level(pass, name, SURFACE_FLOOR);
    texture_bind(UNIT_BUMPS, pass->world->surfaces.of[SURFACE_FLOOR_BUMPS].texture);
    uniform_colour(program, "rough_colour", COLOUR_ROUGH);
    if (plan_is_lattice(pass->scene->camera.plan)) {
        overlay_textures_bind_near(pass->overlay, pass->scene, program);
    }
    return program;
}

GLuint world_use_sky(const WorldPass *pass, ProgramName name) {
    const GLuint program = programs_use(pass->programs, name);
    texture_bind(UNIT_PICTURE, pass->world->surfaces.of[SURFACE_SKY].texture);
    uniform_rays(program, pass->programs);
    return program;
}

void world_draw_solids(const WorldPass *pass, GLuint program, const Solids *solids) {
    glEnable(GL_CULL_FACE);
    for (SolidShape shape = 0; shape < SOLID_SHAPE_COUNT; shape++) {
        const int32_t sides = lathes[shape].sides;
        const int32_t bands = lathes[shape].bands;
        uniform_vector(program, "lathe", (vec3s){{(float)shape, (float)sides, (float)bands}});
        instances_draw_strips(&pass->world->solids, solids->of[shape].items,
                              solids->of[shape].count, 2 * (sides + 1) * bands);
    }
    glDisable(GL_CULL_FACE);
}

static void draw_marks(const WorldPass *pass, ProgramName name, const MarkList *marks) {
    if (marks->count > 0) {
        programs_use(pass->programs, name);
        instances_draw(&pass->world->marks, marks->items, marks->count);
    }
}

void world_draw_marks(const WorldPass *pass) {
    for (size_t i = pass->scene->storey_count; i-- > 0;) {
        const DrawList *storey = &pass->scene->storeys[i];
        world_turn_to_storey(pass, storey);
        draw_marks(pass, PROGRAM_DOT, &storey->dots);
        draw_marks(pass, PROGRAM_RIBBON, &storey->ribbons);
    }
}

void world_draw_decals(const WorldPass *pass) {
    _Static_assert(PROGRAM_SNORE - PROGRAM_RIPPLE == DECAL_KIND_COUNT - 1,
                   "each kind has a program");
    pass->programs->camera = &pass->scene->camera;
    for (DecalKind kind = 0; kind < DECAL_KIND_COUNT; kind++) {
        const DecalList *list = &pass->scene->decals[kind];
        if (list->count > 0) {
            programs_use(pass->programs, (ProgramName)(PROGRAM_RIPPLE + kind));
            instances_draw(&pass->world->decals, list->items, list->count);
        }
    }
    pass->programs->camera = NULL;
}
