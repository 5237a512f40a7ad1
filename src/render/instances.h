// Draws a quad for each struct in an array of structs made of floats. The vertex shader gets them
// four at a time, at locations 0, 1 and so on, and finds its corner from gl_VertexID.
#pragma once

#include "base/common.h"

#include <glad/gl.h>

typedef struct {
    GLuint layout;
    GLuint buffer;
    size_t instance_size;
} Instances;

// With a size of 0, the shader places its one quad from uniforms alone.
Instances instances_create(size_t instance_size);
void instances_destroy(const Instances *instances);
void instances_draw(const Instances *instances, const void *array, size_t count);
