// The text of a shader, as pieces of the embedded files. GLSL has no #include, so this stands in.
#pragma once

#include <glad/gl.h>

enum { MOST_SOURCE_PIECES = 128 };

typedef struct {
    const GLchar *pieces[MOST_SOURCE_PIECES];
    GLint lengths[MOST_SOURCE_PIECES];
    GLsizei count;
} ShaderSource;

void shader_source_add_text(ShaderSource *source, const char *text);

// Each `#include "NAME"` in it is replaced by that file.
void shader_source_add_file(ShaderSource *source, const char *name);
