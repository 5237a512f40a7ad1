#include "render/multisample.h"

enum { SAMPLES = 4 }; // the most that OpenGL 3.3 promises

static void resolve(const Multisample *target) {
    const Screen screen = target->screen;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, screen.width, screen.height, 0, 0, screen.width, screen.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static void resize(Multisample *target, Screen screen) {
    // The colour format has no alpha, to match the window's: a resolve may not convert.
    static const GLenum formats[] = {GL_RGB8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    multisample_destroy(target);
    glGenFramebuffers(1, &target->framebuffer);
    glGenRenderbuffers(COUNT_OF(formats), target->renderbuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, target->renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, formats[i], screen.width,
                                         screen.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  target->renderbuffers[i]);
    }
    target->screen = screen;
    target->usable = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    // Only trying shows whether the driver takes the window's format for a match.
    if (target->usable) {
        resolve(target);
    }
    target->usable &= glGetError() == GL_NO_ERROR;
}

void multisample_begin(Multisample *target, Screen screen) {
    if (target->screen.width != screen.width || target->screen.height != screen.height) {
        resize(target, screen);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->usable ? target->framebuffer : 0);
}

void multisample_end(const Multisample *target) {
    if (target->usable) {
        resolve(target);
    }
}

void multisample_destroy(const Multisample *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(COUNT_OF(target->renderbuffers), target->renderbuffers);
}
