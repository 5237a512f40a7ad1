#include "render/target.h"

#include "render/texture.h"

enum { SAMPLES = 4 }; // the most that OpenGL 3.3 promises

static GLuint attach_renderbuffer(GLenum attachment, GLenum storage, GLsizei samples,
                                  TargetFormat format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storage, format.width,
                                     format.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static void drop_samples(Target *target) {
    glDeleteFramebuffers(1, &target->sampled_framebuffer);
    glDeleteRenderbuffers(1, &target->samples);
    glDeleteRenderbuffers(1, &target->depths);
    target->sampled_framebuffer = target->samples = target->depths = 0;
}

static void add_samples(Target *target, GLenum storage) {
    glGenFramebuffers(1, &target->sampled_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->sampled_framebuffer);
    target->samples = attach_renderbuffer(GL_COLOR_ATTACHMENT0, storage, SAMPLES, target->format);
    target->depths =
        attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, SAMPLES, target->format);
    const bool failed = glGetError() != GL_NO_ERROR;
    if (failed || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        drop_samples(target);
    }
}

static void create(Target *target, TargetFormat format) {
    const GLenum storage = format.half_float ? GL_RGBA16F : GL_RGBA8;
    target_destroy(target);
    target->format = format;
    if (format.multisampled) {
        add_samples(target, storage);
    }
    // The bloom's unit is bound just before each use, so this disturbs nothing.
    target->texture = texture_create(UNIT_BLOOM, FILTER_BILINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)storage, format.width, format.height, 0, GL_RGBA,
                 format.half_float ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, NULL);
    texture_clamp_to_edges(GL_TEXTURE_2D);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    if (format.has_depth && !target->depths) {
        target->depths = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 0, format);
    }
}

void target_begin(Target *target, TargetFormat format) {
    const TargetFormat old = target->format;
    if (old.width != format.width || old.height != format.height ||
        old.half_float != format.half_float || old.multisampled != format.multisampled) {
        create(target, format);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->sampled_framebuffer ? target->sampled_framebuffer
                                                                  : target->framebuffer);
    glViewport(0, 0, format.width, format.height);
}

static void copy(const Target *target, GLuint from, GLuint to, int32_t width, int32_t height) {
    const TargetFormat format = target->format;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, format.width, format.height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      width == format.width ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
    glViewport(0, 0, width, height);
}

void target_finish(const Target *target) {
    if (target->sampled_framebuffer) {
        copy(target, target->sampled_framebuffer, target->framebuffer, target->format.width,
             target->format.height);
    }
}

void target_show(const Target *target, int32_t width, int32_t height) {
    copy(target, target->framebuffer, 0, width, height);
}

void target_destroy(Target *target) {
    drop_samples(target);
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    *target = (Target){0};
}
