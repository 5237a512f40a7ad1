#include "render/horizon.h"

// Whatever is this share of the camera's reach ahead, or nearer, is sure to be in the near band.
#define SURELY_NEAR 0.4f

#define THIN_WALL_CONTRAST 1.7f

void horizon_destroy(const HorizonRenderer *renderer) {
    glDeleteTextures(1, &renderer->levels);
    glDeleteTextures(1, &renderer->tints);
}

static void bind_levels(HorizonRenderer *renderer, const FarLevels *levels) {
    glActiveTexture(GL_TEXTURE0 + UNIT_FAR_LEVELS);
    if (!renderer->levels) {
        glGenTextures(1, &renderer->levels);
        glBindTexture(GL_TEXTURE_2D_ARRAY, renderer->levels);
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, FAR_SIDE, FAR_SIDE, FAR_SLOTS, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        texture_clamp_to_edges(GL_TEXTURE_2D_ARRAY);
    }
    for (GLint slot = 0; slot < FAR_SLOTS; slot++) {
        const FarImage *image = levels->shown[slot];
        if (image && image->serial != renderer->serials[slot]) {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, slot, FAR_SIDE, FAR_SIDE, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, image->texels);
            renderer->serials[slot] = image->serial;
        }
    }
}

// The shader counts levels from `base`, so that its numbers stay small at any height.
static void set_levels(GLuint program, const Horizon *horizon, int32_t base) {
    const FarLevels *levels = &horizon->levels;
    vec3s eyes[FAR_SLOTS] = {0};
    for (int32_t level = base; level <= levels->coarsest; level++) {
        const Point eye = far_frame_point(levels->shown[level % FAR_SLOTS]->frame, horizon->eye);
        eyes[level - base] = (vec3s){
            {(eye.x + 0.5f) / FAR_SIDE, (eye.y + 0.5f) / FAR_SIDE, (float)(level % FAR_SLOTS)}};
    }
    glUniform3fv(glGetUniformLocation(program, "eyes"), FAR_SLOTS, eyes[0].raw);
    uniform_point(program, "level_range",
                  (Point){levels->finest - (float)base, (float)(levels->coarsest - base)});
}

static void bind_tints(HorizonRenderer *renderer, GLuint program, const Horizon *horizon,
                       Point places_a_height) {
    const FarTints *tints = &horizon->tints;
    const Rect area = tints->area;
    renderer->tints =
        renderer->tints ? renderer->tints : texture_create(UNIT_TINTS, FILTER_BILINEAR);
    texture_bind(UNIT_TINTS, renderer->tints);
    if (renderer->tints_revision != tints->revision) {
        texture_fill(tints->colours, FAR_TINT_SIDE, FAR_TINT_SIDE);
        renderer->tints_revision = tints->revision;
    }
    const Point size = {(float)area.width, (float)area.height};
    uniform_vector4(
        program, "tint_frame",
        (vec4s){{places_a_height.x / size.x, places_a_height.y / size.y,
                 ((float)(horizon->eye.whole.x - area.x) + horizon->eye.part.x) / size.x,
                 ((float)(horizon->eye.whole.y - area.y) + horizon->eye.part.y) / size.y}});
}

static float depth_of_near_band(const Camera *camera) {
    const vec4s point = glms_mat4_mulv(
        camera->view_projection,
        glms_vec4(glms_vec3_muladds(camera->forward, SURELY_NEAR * camera->reach, camera->eye), 1));
    return camera_far_share(camera) > 0 ? -1 : fmaxf(point.z / point.w, -1);
}

void horizon_draw(HorizonRenderer *renderer, Programs *programs, const Scene *scene,
                  const Surfaces *surfaces, const Instances *single) {
    const Camera *camera = &scene->camera;
    const Horizon *horizon = &scene->horizon;
    const int32_t base = (int32_t)horizon->levels.finest;
    const Point texel = far_texel_size(camera->plan);
    const float height = camera->eye.y - WALL_HEIGHT;
    const Point places_a_height = {height / texel.x, height / texel.y};
    const bool high = scene->look.quality == QUALITY_HIGH;
    const Variant variant = programs->variant;
    programs->variant = horizon->tints.colours ? VARIANT_OVERLAY : 0;
    const GLuint program = programs_use(programs, high ? PROGRAM_HIGH_HORIZON : PROGRAM_HORIZON);
    programs->variant = variant;
    bind_levels(renderer, &horizon->levels);
    set_levels(program, horizon, base);
    if (horizon->tints.colours) {
        bind_tints(renderer, program, horizon, places_a_height);
    }
    uniform_point(program, "texels_a_height", point_scale(places_a_height, ldexpf(1, -base)));
    uniform_rays(program, programs);
    uniform_float(program, "covers_land", high ? 0 : 1);
    uniform_float(program, "depth", depth_of_near_band(camera));
    uniform_float(program, "pixel", 2 * glms_vec3_norm(camera->up) / (float)scene->screen.height);
    uniform_vector(program, "band",
                   (vec3s){{(camera->reach - FAR_BAND_OVERLAP) / height,
                            (camera->reach - 1) / height, camera_far_share(camera)}});
    uniform_float(program, "contrast", scene->source->block_walls ? 1 : THIN_WALL_CONTRAST);
    uniform_float(program, "haze_distance", camera->haze_distance / height);
    uniform_vector(program, "wall_mean", surfaces->of[SURFACE_WALL].mean);
    uniform_vector(program, "top_mean", surfaces->of[SURFACE_TOP].mean);
    uniform_vector(program, "floor_mean", surfaces->of[SURFACE_FLOOR].mean);
    uniform_vector(program, "land_mean", surfaces->of[SURFACE_GROUND].mean);
    uniform_colour(program, "route_colour", COLOUR_ROUTE);
    uniform_colour(program, "rough_colour", COLOUR_ROUGH);
    glEnable(GL_BLEND);
    instances_draw(single, NULL, 1);
}
