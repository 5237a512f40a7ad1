// The embedded font, baked into an atlas at the few sizes that the HUD uses.
#pragma once

#include "base/error.h"

#include <glad/gl.h>
#include <stb_truetype.h>

typedef enum { TEXT_SMALL, TEXT_BODY, TEXT_HEADING, TEXT_TITLE, TEXT_SIZE_COUNT } TextSize;

enum { FONT_FIRST_CHARACTER = ' ', FONT_CHARACTERS = 256 - ' ' }; // Latin-1

typedef struct {
    float scale;
    GLuint atlas;
    int32_t atlas_side;
    stbtt_packedchar glyphs[TEXT_SIZE_COUNT][FONT_CHARACTERS];
} Font;

// Bakes it again if the scale has changed.
bool font_prepare(Font *font, float scale, Error *error);
void font_destroy(const Font *font);

// Where a character goes with the pen at `x`,`y` on the baseline, in pixels. Moves the pen on.
stbtt_aligned_quad font_place(const Font *font, TextSize size, uint32_t character, float *x,
                              float y);
