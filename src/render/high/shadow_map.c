#include "render/high/shadow_map.h"

#include "render/high/shadow_map_size.h"

#define HEADROOM 6.0f // above the floor, for trees

static void create(ShadowMap *map) {
    glGenTextures(1, &map->texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW_MAP);
    glBindTexture(GL_TEXTURE_2D_ARRAY, map->texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, SHADOW_SIDE, SHADOW_SIDE,
                 SHADOW_CASCADES, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    texture_clamp_to_edges(GL_TEXTURE_2D_ARRAY);
    glGenFramebuffers(1, &map->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glDrawBuffers(1, (const GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

// Its middle is a little ahead of the eye, and moves by whole texels, so that shadows never crawl.
static vec4s frame_for(const Camera *camera) {
    const float ahead = camera->has_fog ? fminf(2 + camera->eye.y, 10) * cosf(camera->pitch) : 0;
    const Point middle = point_along(camera->middle, camera->ahead, ahead);
    const float density = SHADOW_DENSITIES.z;
    const float lowest = camera_land_height(camera) - 1;
    return (vec4s){{roundf(middle.x * density) / density, roundf(middle.y * density) / density,
                    lowest, 1 / (HEADROOM - lowest)}};
}

static GLuint use_caster(const ShadowMap *map, const WorldPass *pass, ProgramName name,
                         int32_t cascade) {
    const GLuint program = programs_use(pass->programs, name);
    shadow_map_set_uniforms(map, program);
    uniform_float(program, "cascade_radius", SHADOW_SIDE / (2 * SHADOW_DENSITIES.raw[cascade]));
    return program;
}

static void draw_casters(const ShadowMap *map, const WorldPass *pass, const DrawList *storey,
                         int32_t cascade) {
    use_caster(map, pass, PROGRAM_FACE_CASTER, cascade);
    instances_draw(&pass->world->faces, storey->casters.items, storey->casters.count);
    if (storey->overhangs.count > 0) {
        use_caster(map, pass, PROGRAM_QUAD_CASTER, cascade);
        instances_draw(&pass->world->tops, storey->overhangs.items, storey->overhangs.count);
    }
    glFrontFace(GL_CW); // the map has south at its top, so it is a mirror image
    world_draw_solids(pass, use_caster(map, pass, PROGRAM_SOLID_CASTER, cascade), &storey->solids);
    glFrontFace(GL_CCW);
}

void shadow_map_draw(ShadowMap *map, const WorldPass *pass, const DrawList *storey) {
    const Camera *camera = &storey->camera;
    if (!map->texture) {
        create(map);
    }
    map->frame = frame_for(camera);
    // From high up, a pixel is larger than the finer cascades' texels.
    map->first_cascade = camera->has_fog ? glm_smoothstep(12, 18, camera->eye.y) +
                                               glm_smoothstep(50, 70, camera->eye.y)
                                         : 2;
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glViewport(0, 0, SHADOW_SIDE, SHADOW_SIDE);
    for (int32_t cascade = (int32_t)map->first_cascade; cascade < SHADOW_CASCADES; cascade++) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, map->texture, 0, cascade);
        glClearBufferfv(GL_DEPTH, 0, (const GLfloat[]){storey->is_indoors ? 0 : 1});
        if (!storey->is_indoors) {
            draw_casters(map, pass, storey, cascade);
        }
    }
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW_MAP);
    glBindTexture(GL_TEXTURE_2D_ARRAY, map->texture);
}

void shadow_map_set_uniforms(const ShadowMap *map, GLuint program) {
    uniform_vector4(program, "shadow_frame", map->frame);
    uniform_float(program, "first_cascade", map->first_cascade);
}

void shadow_map_destroy(const ShadowMap *map) {
    glDeleteFramebuffers(1, &map->framebuffer);
    glDeleteTextures(1, &map->texture);
}
