// Draws a quad, or more, for each struct in an array of structs made of floats. The vertex shader
// gets them four at a time, at locations 0, 1 and so on, and finds its corner from gl_VertexID.
#pragma once

#include "base/common.h"

#include <glad/gl.h>

typedef struct {
    GLuint layout;
    GLuint buffer;
    GLuint indices; // 0 until it has drawn several quads for each
    size_t instance_size;
} Instances;

// With a size of 0, the shader places its one quad from uniforms alone.
Instances instances_create(size_t instance_size);
void instances_destroy(const Instances *instances);
void instances_draw(const Instances *instances, const void *array, size_t count);

// The same, with a longer triangle strip for each.
void instances_draw_strips(const Instances *instances, const void *array, size_t count,
                           int32_t vertices);

// And with several quads for each, of which number N has the vertices from 4N.
enum { MOST_QUADS_EACH = 256 };
void instances_draw_quads(Instances *instances, const void *array, size_t count, int32_t quads);

// A software renderer pays for each instance, which adds up over many small quads. A batch is one
// instance of up to MOST_QUADS_EACH quads, with a copy of the struct for each corner.
Instances instances_create_for_batches(size_t instance_size);
void instances_draw_batch(Instances *instances, const void *corners, size_t quads);
