// The embedded font as signed distance fields, which stay sharp at any size and slant. Each glyph
// has a square slot in one texture, and is baked when it is first used.
#pragma once

#include "canvas/box.h"
#include "canvas/font.h"

#include <glad/gl.h>

typedef struct {
    Box box;        // from the pen, at a font height of 1; empty until it is baked
    Box in_texture; // from 0 to 1
} GlyphField;

typedef struct {
    GLuint texture; // 0 until it is needed
    GlyphField glyphs[FONT_CHARACTERS + 1];
} GlyphFields;

// `glyph` is a font_glyph(), or GLYPH_ARROW. Baking it binds the texture to UNIT_PICTURE.
const GlyphField *glyph_fields_get(GlyphFields *fields, uint32_t glyph);
void glyph_fields_destroy(const GlyphFields *fields);
