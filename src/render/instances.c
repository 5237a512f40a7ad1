#include "render/instances.h"

#include <assert.h>

static Instances create(size_t instance_size, GLuint divisor) {
    Instances instances = {.instance_size = instance_size};
    glGenVertexArrays(1, &instances.layout);
    glGenBuffers(1, &instances.buffer);
    glBindVertexArray(instances.layout);
    glBindBuffer(GL_ARRAY_BUFFER, instances.buffer);
    const GLuint floats = (GLuint)(instance_size / sizeof(float));
    for (GLuint first = 0; first < floats; first += 4) {
        glEnableVertexAttribArray(first / 4);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes this offset as a pointer
        const void *offset = (const void *)(first * sizeof(float));
        glVertexAttribPointer(first / 4, (GLint)min_i64(floats - first, 4), GL_FLOAT, GL_FALSE,
                              (GLsizei)instance_size, offset);
        glVertexAttribDivisor(first / 4, divisor);
    }
    return instances;
}

Instances instances_create(size_t instance_size) {
    return create(instance_size, 1);
}

Instances instances_create_for_batches(size_t instance_size) {
    return create(instance_size, 0);
}

void instances_destroy(const Instances *instances) {
    glDeleteVertexArrays(1, &instances->layout);
    glDeleteBuffers(1, &instances->buffer);
    glDeleteBuffers(1, &instances->indices);
}

static void upload(const Instances *instances, const void *array, size_t count) {
    glBindVertexArray(instances->layout);
    if (instances->instance_size > 0) {
        glBindBuffer(GL_ARRAY_BUFFER, instances->buffer);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * instances->instance_size), array,
                     GL_STREAM_DRAW);
    }
}

void instances_draw_strips(const Instances *instances, const void *array, size_t count,
                           int32_t vertices) {
    if (count > 0) {
        upload(instances, array, count);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, (GLsizei)count);
    }
}

void instances_draw(const Instances *instances, const void *array, size_t count) {
    instances_draw_strips(instances, array, count, 4);
}

// The vertex array must be bound, since it keeps the binding.
static GLuint create_quad_indices(void) {
    static const uint16_t corners[6] = {0, 1, 2, 2, 1, 3};
    uint16_t indices[6 * MOST_QUADS_EACH];
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);
    }
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    return buffer;
}

static void draw_indexed(Instances *instances, size_t count, int32_t quads) {
    assert(quads <= MOST_QUADS_EACH);
    instances->indices = instances->indices ? instances->indices : create_quad_indices();
    glDrawElementsInstanced(GL_TRIANGLES, 6 * quads, GL_UNSIGNED_SHORT, NULL, (GLsizei)count);
}

void instances_draw_quads(Instances *instances, const void *array, size_t count, int32_t quads) {
    if (count > 0) {
        upload(instances, array, count);
        draw_indexed(instances, count, quads);
    }
}

void instances_draw_batch(Instances *instances, const void *corners, size_t quads) {
    upload(instances, corners, 4 * quads);
    draw_indexed(instances, 1, (int32_t)quads);
}
