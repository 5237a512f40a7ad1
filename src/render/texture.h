// Making and binding textures.
#pragma once

#include "render/programs.h"

// From the cheapest to the best.
typedef enum {
    FILTER_NEAREST,
    FILTER_BILINEAR,
    FILTER_MIPMAPPED,
    FILTER_TRILINEAR,
    FILTER_ANISOTROPIC
} Filter;

// An empty texture, left bound to `unit`.
GLuint texture_create(TextureUnit unit, Filter filter);

void texture_bind(TextureUnit unit, GLuint texture);

// These two act on the texture that was last bound. `rgba` may be NULL.
void texture_clamp_to_edges(GLenum target);
void texture_fill(const void *rgba, int32_t width, int32_t height);
