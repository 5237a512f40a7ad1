#include "render/instances.h"

Instances instances_create(size_t instance_size) {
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
        glVertexAttribDivisor(first / 4, 1);
    }
    return instances;
}

void instances_destroy(const Instances *instances) {
    glDeleteVertexArrays(1, &instances->layout);
    glDeleteBuffers(1, &instances->buffer);
}

void instances_draw(const Instances *instances, const void *array, size_t count) {
    if (count == 0) {
        return;
    }
    glBindVertexArray(instances->layout);
    if (instances->instance_size > 0) {
        glBindBuffer(GL_ARRAY_BUFFER, instances->buffer);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * instances->instance_size), array,
                     GL_STREAM_DRAW);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
}
