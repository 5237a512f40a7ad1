// Stands in for glad: WebGL's functions are linked, not loaded. Anything that OpenGL ES 3.0 lacks
// therefore fails to compile.
#pragma once

#include <GLES3/gl3.h>

#include <GLES2/gl2ext.h>
#include <emscripten/html5_webgl.h>

#define GLAD_GL_EXT_texture_filter_anisotropic                                                     \
    emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),                      \
                                      "EXT_texture_filter_anisotropic")
