#include "render/overlay_textures.h"

OverlayTextures overlay_textures_create(void) {
    return (OverlayTextures){texture_create(UNIT_SHAPES, FILTER_NEAREST),
                             texture_create(UNIT_TINTS, FILTER_NEAREST),
                             texture_create(UNIT_TRAIL, FILTER_NEAREST), 0, 0};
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
        texture_fill(overlay->tints, width, height);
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
