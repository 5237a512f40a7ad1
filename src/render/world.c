#include "render/world.h"

#include "render/ground.h"

enum { LAND_CELLS = 32 }; // after which the broadest patterns repeat

WorldRenderer world_create(void) {
    return (WorldRenderer){
        .faces = instances_create(sizeof(FaceInstance)),
        .tops = instances_create(sizeof(TopInstance)),
        .floors = instances_create(sizeof(FloorInstance)),
        .marks = instances_create(sizeof(MarkInstance)),
        .single = instances_create(0),
    };
}

void world_destroy(const WorldRenderer *world) {
    surfaces_destroy(&world->surfaces);
    instances_destroy(&world->faces);
    instances_destroy(&world->tops);
    instances_destroy(&world->floors);
    instances_destroy(&world->marks);
    instances_destroy(&world->single);
}

static vec4s land_frame(Grid grid, Cell origin) {
    const Point pitch = geometries[grid].pitch;
    return glms_vec4_divs((vec4s){{1 / pitch.x, 1 / pitch.y, (float)(origin.x & (LAND_CELLS - 1)),
                                   (float)(origin.y & (LAND_CELLS - 1))}},
                          LAND_CELLS);
}

// Level surfaces repeat after a whole number of cells, so they stay put when the origin moves.
static GLuint use_level(const WorldRenderer *world, Programs *programs, ProgramName name,
                        Surface surface) {
    const Grid grid = programs->camera->grid;
    const float cells = grid == GRID_HEX ? 2 : 4;
    const Point pitch = geometries[grid].pitch;
    const Point repeats = world->surfaces.of[surface].repeats;
    const GLuint program = programs_use(programs, name);
    texture_bind(UNIT_PICTURE, world->surfaces.of[surface].texture);
    uniform_point(program, "pattern_scale",
                  (Point){repeats.x / (cells * pitch.x), repeats.y / (cells * pitch.y)});
    return program;
}

static GLuint use_upright(const WorldRenderer *world, Programs *programs, ProgramName name,
                          Surface surface) {
    const GLuint program = programs_use(programs, name);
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

static void draw_faces(const WorldRenderer *world, Programs *programs, ProgramName name,
                       const DrawList *walls) {
    use_upright(world, programs, name, SURFACE_WALL);
    instances_draw(&world->faces, walls->faces.items, walls->faces.count);
    if (walls->masonry.count > 0) {
        use_upright(world, programs, name, SURFACE_FLOOR);
        instances_draw(&world->faces, walls->masonry.items, walls->masonry.count);
    }
}

static void draw_tops(const WorldRenderer *world, Programs *programs, Surface surface,
                      const TopList *tops) {
    if (tops->count > 0) {
        use_level(world, programs, PROGRAM_TOP, surface);
        instances_draw(&world->tops, tops->items, tops->count);
    }
}

// Draws the same thing in each strip of the screen, but only below the walls or above them.
static void draw_clear_of_walls(const Scene *scene, bool above, const Instances *instances,
                                const void *array, size_t count) {
    const Screen screen = scene->screen;
    const int32_t strips = scene->storeys[0].sighted ? SKYLINE_STRIPS : 1;
    glEnable(GL_SCISSOR_TEST);
    for (int32_t i = 0; i < strips; i++) {
        const Strip strip = scene->skyline.strips[i];
        const GLint left = screen.width * i / strips;
        const GLint bottom = above ? (GLint)(strip.sky_bottom * (float)screen.height) - 1 : 0;
        const GLint top =
            above ? screen.height : (GLint)(strip.floor_top * (float)screen.height) + 2;
        if (above ? strip.sky_bottom < 1 : strip.floor_top > 0) {
            glScissor(left, bottom, screen.width * (i + 1) / strips - left, top - bottom);
            instances_draw(instances, array, count);
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

static void use_floor(const WorldRenderer *world, Programs *programs, const Scene *scene,
                      OverlayTextures *overlay) {
    const GLuint program = use_level(world, programs, PROGRAM_FLOOR, SURFACE_FLOOR);
    texture_bind(UNIT_BUMPS, world->surfaces.of[SURFACE_FLOOR_BUMPS].texture);
    uniform_colour(program, "rough_colour", COLOUR_ROUGH);
    if (plan_is_lattice(scene->camera.plan)) {
        overlay_textures_bind_near(overlay, scene, program);
    }
}

static bool land_may_show(const Scene *scene) {
    const Rect seen = scene->sight.extent;
    return scene->storeys[0].sighted
               ? !plan_is_meshed(scene->camera.plan) &&
                     !rect_equal(rect_common(scene->source->bounds, seen), seen)
               : scene->viewpoint.stack.rows == 0;
}

static void draw_ground(const WorldRenderer *world, Programs *programs, const Scene *scene,
                        OverlayTextures *overlay) {
    FloorInstance ground[GROUND_PIECES];
    ground_cut(scene, ground);
    if (!plan_is_meshed(scene->camera.plan)) {
        use_floor(world, programs, scene, overlay);
        draw_clear_of_walls(scene, false, &world->floors, ground, 1);
    }
    if (land_may_show(scene)) {
        use_level(world, programs, PROGRAM_GROUND, SURFACE_GROUND);
        draw_clear_of_walls(scene, false, &world->floors, &ground[1], GROUND_PIECES - 1);
    }
}

static void draw_sky(const WorldRenderer *world, Programs *programs, const Scene *scene) {
    const Camera *camera = &scene->camera;
    const GLuint program = programs_use(programs, PROGRAM_SKY);
    texture_bind(UNIT_PICTURE, world->surfaces.of[SURFACE_SKY].texture);
    uniform_vector(program, "forward", camera->forward);
    uniform_vector(program, "right", camera->right);
    uniform_vector(program, "up", camera->up);
    draw_clear_of_walls(scene, true, &world->single, NULL, 1);
}

// Leaves stand out from the top of each near face, and from its ends.
static void draw_fringes(const WorldRenderer *world, Programs *programs, const DrawList *walls) {
    size_t count = 0;
    while (count < walls->faces.count &&
           hypotf(walls->faces.items[count].distance, walls->camera.eye.y) < FRINGE_RANGE) {
        count++;
    }
    const GLuint program = use_upright(world, programs, PROGRAM_FRINGE, SURFACE_WALL);
    for (int32_t edge = -1; edge <= 1; edge++) {
        uniform_float(program, "edge", (float)edge);
        instances_draw(&world->faces, walls->faces.items, count);
    }
}

static void draw_marks(const WorldRenderer *world, Programs *programs, ProgramName name,
                       const MarkList *marks) {
    if (marks->count > 0) {
        programs_use(programs, name);
        instances_draw(&world->marks, marks->items, marks->count);
    }
}

void world_draw_decorations(const WorldRenderer *world, Programs *programs, const DrawList *walls) {
    glEnable(GL_BLEND);
    draw_marks(world, programs, PROGRAM_DOT, &walls->dots);
    draw_marks(world, programs, PROGRAM_RIBBON, &walls->ribbons);
    if (programs->theme->fringe > 0) {
        draw_fringes(world, programs, walls);
    }
    if (world->surfaces.of[SURFACE_LANDMARKS].texture) {
        use_upright(world, programs, PROGRAM_LANDMARK, SURFACE_LANDMARKS);
        instances_draw(&world->faces, walls->landmarks.items, walls->landmarks.count);
    }
    if (theme_has_torches(programs->theme)) {
        programs_use(programs, PROGRAM_TORCH);
        instances_draw(&world->faces, walls->torches.items, walls->torches.count);
    }
}

// Whatever is then drawn in the box fails the depth test.
static void rule_out(Box box, Screen screen) {
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)box.x, screen.height - (GLint)(box.y + box.height), (GLsizei)box.width,
              (GLsizei)box.height);
    glClearBufferfv(GL_DEPTH, 0, (const GLfloat[]){0});
    glDisable(GL_SCISSOR_TEST);
}

void world_begin(Programs *programs, const Scene *scene, Box covered) {
    programs->land_frame = land_frame(scene->camera.grid, scene->camera.origin);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    // Every pixel is drawn over, so `low` spares itself clearing them.
    glClear(GL_DEPTH_BUFFER_BIT | (programs->variant & VARIANT_HIGH ? GL_COLOR_BUFFER_BIT : 0));
    rule_out(covered, scene->screen);
    glDepthFunc(GL_LESS);
}

// Reflections hang below the floor, where an upper storey has no room for them.
static bool floor_mirrors(const Programs *programs) {
    return programs->variant & VARIANT_HIGH && programs->theme->mirror > 0 &&
           programs->camera->storey == 0 && programs->camera->has_fog;
}

static void blend_if(bool blends) {
    (blends ? glEnable : glDisable)(GL_BLEND);
}

// From near to far, so that each pixel is shaded once.
void world_draw_storey(const WorldRenderer *world, Programs *programs, const Scene *scene,
                       const DrawList *walls, OverlayTextures *overlay) {
    glDisable(GL_BLEND);
    draw_tops(world, programs, theme_glows(programs->theme) ? SURFACE_TOP : SURFACE_FLOOR,
              &walls->copings);
    draw_tops(world, programs, SURFACE_TOP, &walls->tops);
    draw_faces(world, programs, PROGRAM_WALL, walls);
    if (walls->ceilings.count > 0) {
        use_level(world, programs, PROGRAM_CEILING, SURFACE_FLOOR);
        instances_draw(&world->floors, walls->ceilings.items, walls->ceilings.count);
    }
    if (floor_mirrors(programs)) {
        draw_faces(world, programs, PROGRAM_REFLECTION, walls);
    }
    if (walls->floors.count > 0) {
        blend_if(floor_mirrors(programs));
        use_floor(world, programs, scene, overlay);
        instances_draw(&world->floors, walls->floors.items, walls->floors.count);
    }
}

void world_draw_ground_and_sky(const WorldRenderer *world, Programs *programs, const Scene *scene,
                               OverlayTextures *overlay) {
    blend_if(floor_mirrors(programs));
    if (camera_far_share(&scene->camera) < 1) {
        draw_ground(world, programs, scene, overlay);
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    draw_sky(world, programs, scene);
}
