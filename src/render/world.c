#include "render/world.h"

#define APRON 0.9f // how far the floor runs on past the outermost cells

enum { LAND_CELLS = 32 }; // after which the broadest patterns repeat

// A rectangle of level ground.
typedef struct {
    Point least, most;
} GroundRect;

WorldRenderer world_create(void) {
    return (WorldRenderer){
        .faces = instances_create(sizeof(FaceInstance)),
        .tops = instances_create(sizeof(TopInstance)),
        .ground = instances_create(sizeof(GroundRect)),
        .single = instances_create(0),
    };
}

void world_destroy(const WorldRenderer *world) {
    surfaces_destroy(&world->surfaces);
    instances_destroy(&world->faces);
    instances_destroy(&world->tops);
    instances_destroy(&world->ground);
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
                        Surface surface, Grid grid) {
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
    texture_bind(UNIT_BUMPS, world->surfaces.of[SURFACE_WALL_BUMPS].texture);
    uniform_float(program, "repeats", world->surfaces.of[surface].repeats.x);
    return program;
}

static void draw_faces(const WorldRenderer *world, Programs *programs, ProgramName name,
                       const DrawList *walls) {
    use_upright(world, programs, name, SURFACE_WALL);
    instances_draw(&world->faces, walls->faces.items, walls->faces.count);
}

// Draws the same thing in each strip of the screen, but only below the walls or above them.
static void draw_clear_of_walls(const Scene *scene, bool above, const Instances *instances,
                                const void *array, size_t count) {
    const Screen screen = scene->screen;
    const int32_t strips = scene->walls.sighted ? SKYLINE_STRIPS : 1;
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

// The maze's bounds cut the ground in reach into nine rectangles, of which the middle one is its
// floor.
static void draw_ground(const WorldRenderer *world, Programs *programs, const Scene *scene,
                        OverlayTextures *overlay) {
    const Camera *camera = &scene->camera;
    const Grid grid = source_grid(scene->source);
    const Geometry *geometry = &geometries[grid];
    const Rect bounds = scene->source->bounds;
    const Point eye = camera_ground(camera);
    const Point margin = {APRON + geometry->apothem, APRON + geometry->apothem};
    const Point first = {(float)(bounds.x - camera->origin.x) * geometry->pitch.x,
                         (float)(bounds.y - camera->origin.y) * geometry->pitch.y};
    const Point last = {
        (float)(bounds.x + bounds.width - 1 - camera->origin.x) * geometry->pitch.x +
            geometry->odd_row_shift,
        (float)(bounds.y + bounds.height - 1 - camera->origin.y) * geometry->pitch.y};
    Point cuts[4] = {{-INFINITY, -INFINITY},
                     point_sub(first, margin),
                     point_add(last, margin),
                     {INFINITY, INFINITY}};
    for (size_t i = 0; i < 4; i++) {
        cuts[i] = (Point){glm_clamp(cuts[i].x, eye.x - camera->reach, eye.x + camera->reach),
                          glm_clamp(cuts[i].y, eye.y - camera->reach, eye.y + camera->reach)};
    }
    GroundRect ground[9];
    for (size_t i = 0; i < 9; i++) {
        const size_t place = (i + 4) % 9;
        ground[i] = (GroundRect){{cuts[place % 3].x, cuts[place / 3].y},
                                 {cuts[place % 3 + 1].x, cuts[place / 3 + 1].y}};
    }
    overlay_textures_bind_near(overlay, scene,
                               use_level(world, programs, PROGRAM_FLOOR, SURFACE_FLOOR, grid));
    texture_bind(UNIT_BUMPS, world->surfaces.of[SURFACE_FLOOR_BUMPS].texture);
    draw_clear_of_walls(scene, false, &world->ground, ground, 1);
    if (scene->walls.sighted &&
        rect_equal(rect_common(bounds, scene->sight.extent), scene->sight.extent)) {
        return; // nothing outside the maze is in sight
    }
    use_level(world, programs, PROGRAM_GROUND, SURFACE_GROUND, grid);
    draw_clear_of_walls(scene, false, &world->ground, &ground[1], 8);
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
static void draw_fringes(const WorldRenderer *world, Programs *programs, const Scene *scene) {
    const DrawList *walls = &scene->walls;
    size_t count = 0;
    while (count < walls->faces.count &&
           hypotf(walls->faces.items[count].distance, scene->camera.eye.y) < FRINGE_RANGE) {
        count++;
    }
    const GLuint program = use_upright(world, programs, PROGRAM_FRINGE, SURFACE_WALL);
    for (int32_t edge = -1; edge <= 1; edge++) {
        uniform_float(program, "edge", (float)edge);
        instances_draw(&world->faces, walls->faces.items, count);
    }
}

static void draw_decorations(const WorldRenderer *world, Programs *programs, const Scene *scene) {
    const DrawList *walls = &scene->walls;
    glEnable(GL_BLEND);
    if (programs->theme->fringe > 0) {
        draw_fringes(world, programs, scene);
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

// From near to far, so that each pixel is shaded once.
void world_draw(const WorldRenderer *world, Programs *programs, const Scene *scene,
                OverlayTextures *overlay, Box covered) {
    programs->land_frame = land_frame(source_grid(scene->source), scene->camera.origin);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    // Every pixel is drawn over, so `low` spares itself clearing them.
    glClear(GL_DEPTH_BUFFER_BIT | (programs->variant & VARIANT_HIGH ? GL_COLOR_BUFFER_BIT : 0));
    rule_out(covered, scene->screen);
    glDepthFunc(GL_LESS);
    if (scene->walls.top_count > 0) {
        use_level(world, programs, PROGRAM_TOP, SURFACE_TOP, source_grid(scene->source));
        instances_draw(&world->tops, scene->walls.tops, scene->walls.top_count);
    }
    draw_faces(world, programs, PROGRAM_WALL, &scene->walls);

    if (programs->variant & VARIANT_HIGH && programs->theme->mirror > 0) {
        draw_faces(world, programs, PROGRAM_REFLECTION, &scene->walls);
        glEnable(GL_BLEND);
    }
    draw_ground(world, programs, scene, overlay);
    glDisable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    draw_sky(world, programs, scene);
    draw_decorations(world, programs, scene);
}
