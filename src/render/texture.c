#include "render/texture.h"

#define MOST_ANISOTROPY 8.0f

GLuint texture_create(Filter filter) {
    static const GLint shrinking[] = {
        [FILTER_NEAREST] = GL_NEAREST,
        [FILTER_BILINEAR] = GL_LINEAR,
        [FILTER_MIPMAPPED] = GL_LINEAR_MIPMAP_NEAREST,
        [FILTER_TRILINEAR] = GL_LINEAR_MIPMAP_LINEAR,
        [FILTER_ANISOTROPIC] = GL_LINEAR_MIPMAP_LINEAR,
    };
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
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

OverlayTextures overlay_textures_create(void) {
    return (OverlayTextures){texture_create(FILTER_NEAREST), texture_create(FILTER_NEAREST),
                             texture_create(FILTER_NEAREST), 0, 0};
}

void overlay_textures_destroy(const OverlayTextures *textures) {
    glDeleteTextures(1, &textures->shapes);
    glDeleteTextures(1, &textures->tints);
    glDeleteTextures(1, &textures->trail);
}

void overlay_textures_bind(OverlayTextures *textures, const Overlay *overlay, GLuint program) {
    const bool stale = textures->revision != overlay->revision;
    const GLsizei width = (GLsizei)overlay->extent.area.width;
    const GLsizei height = (GLsizei)overlay->extent.area.height;
    texture_bind(UNIT_SHAPES, textures->shapes);
    if (stale) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8UI, width, height, 0, GL_RGBA_INTEGER,
                     GL_UNSIGNED_BYTE, overlay->shapes);
    }
    texture_bind(UNIT_TINTS, textures->tints);
    if (stale) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     overlay->tints);
    }
    texture_bind(UNIT_TRAIL, textures->trail);
    if (textures->trail_revision != overlay->trail_revision) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8UI, width, height, 0, GL_RGBA_INTEGER,
                     GL_UNSIGNED_BYTE, overlay->trail);
    }
    textures->revision = overlay->revision;
    textures->trail_revision = overlay->trail_revision;
    uniform_float(program, "shows_trail", overlay->shows_trail);
    uniform_float(program, "hides_unexplored", overlay->hides_unexplored);
    uniform_colour(program, "trail_colour", COLOUR_TRAIL);
    uniform_colour(program, "route_colour", COLOUR_ROUTE);
    uniform_colour(program, "rough_colour", COLOUR_ROUGH);
    uniform_colour(program, "found_colour", COLOUR_FOUND);
}

void overlay_textures_bind_near(OverlayTextures *textures, const Scene *scene, GLuint program) {
    const Rect area = scene->near_overlay.extent.area;
    overlay_textures_bind(textures, &scene->near_overlay, program);
    uniform_point(program, "overlay_origin",
                  camera_point(&scene->camera, (Position){.cell = {area.x, area.y}}));
    uniform_float(program, "cells_a_unit", 1 / plan_edge_length(scene->camera.plan));
}
