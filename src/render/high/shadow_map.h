// What the sun or the moon can see of one storey. The maze is a thin slab, so this is not a view
// from the light, but a map of the ground: each texel holds the height of the highest thing on the
// ray through it. However low the light stands, texels then cover the same ground. There are three
// cascades round one middle.
#pragma once

#include "render/world.h"

// One that is all zero is ready to use.
typedef struct {
    GLuint texture, framebuffer;
    vec4s frame;         // see shaders/high/sun.glsl
    float first_cascade; // a fraction blends two
} ShadowMap;

// Leaves it bound. The caller must then choose what to draw in.
void shadow_map_draw(ShadowMap *map, const WorldPass *pass, const DrawList *storey);
void shadow_map_set_uniforms(const ShadowMap *map, GLuint program);
void shadow_map_destroy(const ShadowMap *map);
