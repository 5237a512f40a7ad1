// The embedded font, baked into a texture at each size of text.
#pragma once

#include "base/error.h"
#include "canvas/font.h"

#include <glad/gl.h>
#include <stb_truetype.h>

typedef struct {
    float scale;
    GLuint texture;
    int32_t side;
    stbtt_packedchar glyphs[TEXT_SIZE_COUNT][FONT_CHARACTERS];
} FontAtlas;

// Bakes it again if the scale has changed.
bool font_atlas_prepare(FontAtlas *atlas, float scale, Error *error);
void font_atlas_destroy(const FontAtlas *atlas);

// Where a glyph goes with the pen at `x`,`y` on the baseline, in pixels.
stbtt_aligned_quad font_atlas_place(const FontAtlas *atlas, TextSize size, uint8_t glyph, float x,
                                    float y);
