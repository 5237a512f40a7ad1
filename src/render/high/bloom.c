#include "render/high/bloom.h"

#define BLOOM_STRENGTH 0.1f // of the narrowest level
#define FALLOFF 0.72f       // from each level to the next wider one

// The first level is a quarter of the picture's size.
static TargetFormat format_of(const WorldPass *pass, int32_t level) {
    return (TargetFormat){(int32_t)max_i64(pass->format.width >> (level + 2), 1),
                          (int32_t)max_i64(pass->format.height >> (level + 2), 1),
                          .half_float = true};
}

static void blur(const WorldPass *pass, ProgramName name, const Target *from, float texels,
                 float strength) {
    const GLuint program = programs_use(pass->programs, name);
    texture_bind(UNIT_PICTURE, from->texture);
    uniform_vector(program, "spread",
                   (vec3s){{texels / (float)from->format.width, texels / (float)from->format.height,
                            strength}});
    instances_draw(&pass->world->single, NULL, 1);
}

void bloom_and_show(Bloom *bloom, const WorldPass *pass) {
    const Target *picture = &pass->world->target;
    glDisable(GL_BLEND);
    target_begin(&bloom->levels[0], format_of(pass, 0));
    blur(pass, PROGRAM_FIRST_BLOOM, picture, 1, BLOOM_STRENGTH);
    for (int32_t level = 1; level < BLOOM_LEVELS; level++) {
        target_begin(&bloom->levels[level], format_of(pass, level));
        blur(pass, PROGRAM_BLOOM, &bloom->levels[level - 1], 1, 1);
    }
    glEnable(GL_BLEND); // which adds, since the blur has no alpha
    for (int32_t level = BLOOM_LEVELS - 1; level > 0; level--) {
        target_begin(&bloom->levels[level - 1], format_of(pass, level - 1));
        blur(pass, PROGRAM_BLOOM, &bloom->levels[level], 0.6f, FALLOFF);
    }
    glDisable(GL_BLEND);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, pass->scene->screen.width, pass->scene->screen.height);
    programs_use(pass->programs, picture->samples ? PROGRAM_TONE : PROGRAM_SMOOTHED_TONE);
    texture_bind(UNIT_PICTURE, picture->texture);
    texture_bind(UNIT_BLOOM, bloom->levels[0].texture);
    instances_draw(&pass->world->single, NULL, 1);
    glEnable(GL_BLEND);
}

void bloom_destroy(Bloom *bloom) {
    for (size_t i = 0; i < BLOOM_LEVELS; i++) {
        target_destroy(&bloom->levels[i]);
    }
}
