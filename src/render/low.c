#include "render/low.h"

#include "render/ground.h"

static void draw_faces(const WorldPass *pass, Surface surface, const FaceList *faces) {
    if (faces->count > 0) {
        world_use_upright(pass, PROGRAM_WALL, surface);
        instances_draw(&pass->world->faces, faces->items, faces->count);
    }
}

static void draw_tops(const WorldPass *pass, Surface surface, const TopList *tops) {
    if (tops->count > 0) {
        world_use_level(pass, PROGRAM_TOP, surface);
        instances_draw(&pass->world->tops, tops->items, tops->count);
    }
}

// Draws the same thing in each strip of the screen, but only below the walls or above them.
static void draw_clear_of_walls(const WorldPass *pass, bool above, const Instances *instances,
                                const void *array, size_t count) {
    const Scene *scene = pass->scene;
    const Screen screen = pass->programs->screen;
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

static bool land_may_show(const Scene *scene) {
    const Rect seen = scene->sight.extent;
    return scene->storeys[0].sighted
               ? !plan_is_meshed(scene->camera.plan) &&
                     !rect_equal(rect_common(scene->source->bounds, seen), seen)
               : !viewpoint_has_storeys_apart(&scene->viewpoint);
}

static void draw_ground(const WorldPass *pass) {
    FloorInstance ground[GROUND_PIECES];
    ground_cut(pass->scene, ground);
    if (!plan_is_meshed(pass->scene->camera.plan)) {
        world_use_floor(pass, PROGRAM_FLOOR);
        draw_clear_of_walls(pass, false, &pass->world->floors, ground, 1);
    }
    if (land_may_show(pass->scene)) {
        world_use_level(pass, PROGRAM_GROUND, SURFACE_GROUND);
        draw_clear_of_walls(pass, false, &pass->world->floors, &ground[1], GROUND_PIECES - 1);
    }
}

// Leaves stand out from the top of each near face, and from its ends.
static void draw_fringes(const WorldPass *pass, const DrawList *walls) {
    size_t count = 0;
    while (count < walls->faces.count &&
           hypotf(walls->faces.items[count].distance, walls->camera.eye.y) < FRINGE_RANGE) {
        count++;
    }
    const GLuint program = world_use_upright(pass, PROGRAM_FRINGE, SURFACE_WALL);
    for (int32_t edge = -1; edge <= 1; edge++) {
        uniform_float(program, "edge", (float)edge);
        instances_draw(&pass->world->faces, walls->faces.items, count);
    }
}

static void draw_decorations(const WorldPass *pass, const DrawList *walls) {
    const WorldRenderer *world = pass->world;
    if (pass->programs->theme->fringe > 0) {
        draw_fringes(pass, walls);
    }
    if (world->surfaces.of[SURFACE_LANDMARKS].texture) {
        world_use_upright(pass, PROGRAM_LANDMARK, SURFACE_LANDMARKS);
        instances_draw(&world->faces, walls->landmarks.items, walls->landmarks.count);
    }
    if (theme_has_torches(pass->programs->theme)) {
        programs_use(pass->programs, PROGRAM_TORCH);
        instances_draw(&world->faces, walls->torches.items, walls->torches.count);
    }
}

// Whatever is then drawn in the box fails the depth test.
static void mask_by_depth(Box box, Screen screen) {
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)box.x, screen.height - (GLint)(box.y + box.height), (GLsizei)box.width,
              (GLsizei)box.height);
    glClearBufferfv(GL_DEPTH, 0, (const GLfloat[]){0});
    glDisable(GL_SCISSOR_TEST);
}

static void begin(const WorldPass *pass, Box covered) {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    // Every pixel is drawn over, but not every sample.
    glClear(GL_DEPTH_BUFFER_BIT | (pass->format.multisampled ? GL_COLOR_BUFFER_BIT : 0));
    if (pass->format.width == 0) {
        mask_by_depth(covered, pass->programs->screen);
    }
    glDepthFunc(GL_LESS);
}

// From near to far, so that each pixel is shaded once.
static void draw_storey(const WorldPass *pass, const DrawList *walls) {
    const WorldRenderer *world = pass->world;
    glDisable(GL_BLEND);
    if (solids_count(&walls->solids) > 0) {
        world_draw_solids(pass, programs_use(pass->programs, PROGRAM_SOLID), &walls->solids);
    }
    draw_tops(pass, theme_glows(pass->programs->theme) ? SURFACE_TOP : SURFACE_FLOOR,
              &walls->copings);
    draw_tops(pass, SURFACE_TOP, &walls->tops);
    draw_faces(pass, SURFACE_WALL, &walls->faces);
    draw_faces(pass, SURFACE_FLOOR, &walls->masonry);
    if (walls->ceilings.count > 0) {
        world_use_level(pass, PROGRAM_CEILING, SURFACE_FLOOR);
        instances_draw(&world->floors, walls->ceilings.items, walls->ceilings.count);
    }
    if (walls->floors.count > 0) {
        world_use_floor(pass, PROGRAM_FLOOR);
        instances_draw(&world->floors, walls->floors.items, walls->floors.count);
    }
}

void low_draw(const WorldPass *pass, Box covered) {
    const Scene *scene = pass->scene;
    const bool shows_walls = camera_shows_walls(&scene->camera);
    for (size_t i = 0; i < scene->storey_count; i++) {
        if (shows_walls) {
            world_light_storey(pass, &scene->storeys[i]);
        }
        world_draw_in_target(pass);
        if (i == 0) {
            begin(pass, covered);
        }
        if (shows_walls) {
            draw_storey(pass, &scene->storeys[i]);
        }
    }
    world_turn_to_storey(pass, &scene->storeys[0]);
    if (shows_walls) {
        draw_ground(pass);
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    world_use_sky(pass, PROGRAM_SKY);
    draw_clear_of_walls(pass, true, &pass->world->single, NULL, 1);
    glEnable(GL_BLEND);
    for (size_t i = scene->storey_count; i-- > 0;) {
        world_turn_to_storey(pass, &scene->storeys[i]);
        draw_decorations(pass, &scene->storeys[i]);
    }
}
