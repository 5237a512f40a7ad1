#include "render/scenery.h"

static const struct {
    const char *file;
    bool repeats_downward;
} surfaces[SURFACE_COUNT] = {
    [SURFACE_WALL] = {"wall.jpg", false},
    [SURFACE_FLOOR] = {"floor.jpg", true},
    [SURFACE_TOP] = {"top.jpg", true},
    [SURFACE_SKY] = {"sky.jpg", true},
    [SURFACE_WALL_BUMPS] = {"wall-bumps.jpg", false},
    [SURFACE_FLOOR_BUMPS] = {"floor-bumps.jpg", true},
};

bool scenery_create(Scenery *scenery, Filter filter, bool with_bumps, Error *error) {
    *scenery = (Scenery){
        .faces = instances_create(sizeof(FaceInstance)),
        .tops = instances_create(sizeof(TopInstance)),
        .single = instances_create(0),
    };
    for (Surface surface = 0; surface < (with_bumps ? SURFACE_COUNT : SURFACE_WALL_BUMPS);
         surface++) {
        // The sky is always magnified, so it needs no smaller copies.
        if (!texture_load(&scenery->textures[surface], surfaces[surface].file,
                          surface == SURFACE_SKY ? FILTER_BILINEAR : filter,
                          surfaces[surface].repeats_downward, error)) {
            return false;
        }
    }
    return true;
}

void scenery_destroy(const Scenery *scenery) {
    glDeleteTextures(SURFACE_COUNT, scenery->textures);
    instances_destroy(&scenery->faces);
    instances_destroy(&scenery->tops);
    instances_destroy(&scenery->single);
}

// Level surfaces repeat after a whole number of cells, so they stay put when the origin moves.
static Point pattern_scale(Grid grid) {
    const float cells = grid == GRID_HEX ? 2 : 4;
    return (Point){1 / (cells * geometries[grid].pitch.x), 1 / (cells * geometries[grid].pitch.y)};
}

static void draw_walls(const Scenery *scenery, Programs *programs, const Scene *scene) {
    if (scene->walls.top_count > 0) {
        uniform_point(programs_use(programs, PROGRAM_TOP), "pattern_scale",
                      pattern_scale(scene->map.grid));
        texture_bind(UNIT_PICTURE, scenery->textures[SURFACE_TOP]);
        instances_draw(&scenery->tops, scene->walls.tops, scene->walls.top_count);
    }
    programs_use(programs, PROGRAM_WALL);
    texture_bind(UNIT_PICTURE, scenery->textures[SURFACE_WALL]);
    texture_bind(UNIT_BUMPS, scenery->textures[SURFACE_WALL_BUMPS]);
    instances_draw(&scenery->faces, scene->walls.faces, scene->walls.face_count);
}

static void draw_floor(const Scenery *scenery, Programs *programs, const Scene *scene,
                       SheetTextures *sheet, float seconds) {
    const Grid grid = scene->map.grid;
    const Rect area = scene->near_sheet.plan.area;
    const GLuint program = programs_use(programs, PROGRAM_FLOOR);
    texture_bind(UNIT_PICTURE, scenery->textures[SURFACE_FLOOR]);
    texture_bind(UNIT_BUMPS, scenery->textures[SURFACE_FLOOR_BUMPS]);
    sheet_textures_bind(sheet, &scene->near_sheet, program);
    uniform_point(program, "pattern_scale", pattern_scale(grid));
    uniform_point(program, "sheet_origin",
                  geometry_centre(grid, scene->camera.origin, (Cell){area.x, area.y}));
    uniform_float(program, "seconds", seconds);
    instances_draw(&scenery->single, NULL, 1);
}

static void draw_sky(const Scenery *scenery, Programs *programs, const Camera *camera) {
    const GLuint program = programs_use(programs, PROGRAM_SKY);
    texture_bind(UNIT_PICTURE, scenery->textures[SURFACE_SKY]);
    uniform_vector(program, "forward", camera->forward);
    uniform_vector(program, "right", camera->right);
    uniform_vector(program, "up", camera->up);
    instances_draw(&scenery->single, NULL, 1);
}

// On a software renderer even a hidden pixel costs a third of a shaded one.
static void confine_to_rows(Screen screen, float bottom, float top) {
    const GLint first = (GLint)(bottom * (float)screen.height) - 1;
    glScissor(0, first, screen.width, (GLint)(top * (float)screen.height) + 2 - first);
}

// From near to far, so that each pixel is shaded once.
void scenery_draw(const Scenery *scenery, Programs *programs, const Scene *scene,
                  SheetTextures *sheet, float seconds) {
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDepthFunc(GL_LESS);
    draw_walls(scenery, programs, scene);
    glEnable(GL_SCISSOR_TEST);
    confine_to_rows(scene->screen, 0, scene->floor_top);
    draw_floor(scenery, programs, scene, sheet, seconds);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    confine_to_rows(scene->screen, scene->sky_bottom, 1);
    draw_sky(scenery, programs, &scene->camera);
    glDisable(GL_SCISSOR_TEST);
}
