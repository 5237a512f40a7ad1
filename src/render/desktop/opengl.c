// The parts of a context that are particular to desktop OpenGL.
#include "render/context.h"

#include <glad/gl.h>

bool context_refused(const char *cause, Error *error) {
    return FAIL(error, "mazewalk needs OpenGL 3.3, and %s. %s", cause, context_driver_advice);
}

bool context_load(GlLoader loader, Error *error) {
    if (!gladLoadGL(loader)) {
        return context_refused("its functions could not be loaded", error);
    }
    if (!GLAD_GL_VERSION_3_3) {
        FAIL(error, "found %s on %s", (const char *)glGetString(GL_VERSION),
             context_renderer_name());
        return context_refused(error->message, error);
    }
    return true;
}

bool context_check(Error *error) {
    const GLenum fault = glGetError();
    return fault == GL_NO_ERROR ||
           FAIL(error, "the graphics driver reported OpenGL error 0x%04X", fault);
}

const char *context_renderer_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

const char *context_shader_opening(void) {
    return "#version 330 core\n";
}

// OpenGL 3.0 made it a requirement.
bool context_has_half_float(void) {
    return GLAD_GL_VERSION_3_0;
}
