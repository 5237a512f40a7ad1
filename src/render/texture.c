#include "render/texture.h"

#define MOST_ANISOTROPY 8.0f

GLuint texture_create(TextureUnit unit, Filter filter) {
    static const GLint shrinking[] = {
        [FILTER_NEAREST] = GL_NEAREST,
        [FILTER_BILINEAR] = GL_LINEAR,
        [FILTER_MIPMAPPED] = GL_LINEAR_MIPMAP_NEAREST,
        [FILTER_TRILINEAR] = GL_LINEAR_MIPMAP_LINEAR,
        [FILTER_ANISOTROPIC] = GL_LINEAR_MIPMAP_LINEAR,
    };
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind(unit, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking[filter]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    filter == FILTER_NEAREST ? GL_NEAREST : GL_LINEAR);
    if (filter == FILTER_ANISOTROPIC && GLAD_GL_EXT_texture_filter_anisotropic) {
        GLfloat most = 1;
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, fminf(most, MOST_ANISOTROPY));
    }
    return texture;
}

void texture_bind(TextureUnit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void texture_clamp_to_edges(GLenum target) {
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void texture_fill(const void *rgba, int32_t width, int32_t height) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}
