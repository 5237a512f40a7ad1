// The parts of a context that are particular to WebGL 2.
#include "render/context.h"

#include <glad/gl.h>

enum { UNMASKED_RENDERER_WEBGL = 0x9246 };

// Asking would make each frame wait for the GPU's process, and the browser logs faults itself.
bool context_check(Error *error) {
    (void)error;
    return true;
}

static bool enable(const char *extension) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), extension);
}

bool context_has_half_float(void) {
    return enable("EXT_color_buffer_float") || enable("EXT_color_buffer_half_float");
}

// GL_RENDERER names only the browser.
const char *context_renderer_name(void) {
    const bool unmasked = enable("WEBGL_debug_renderer_info");
    return (const char *)glGetString(unmasked ? UNMASKED_RENDERER_WEBGL : GL_RENDERER);
}

const char *context_shader_opening(void) {
    return "#version 300 es\n"
           "precision highp float;\n"
           "precision highp int;\n"
           "precision highp sampler2D;\n"
           "precision highp usampler2D;\n";
}
