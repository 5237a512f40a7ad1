// The sizes of text, and how wide the embedded font's characters are. That is all that layout
// needs; the renderer draws the glyphs.
#pragma once

#include "base/common.h"

typedef enum { TEXT_SMALL, TEXT_BODY, TEXT_HEADING, TEXT_TITLE, TEXT_SIZE_COUNT } TextSize;

enum { FONT_FIRST_CHARACTER = ' ', FONT_CHARACTERS = 256 - ' ' }; // Latin-1

extern const float font_heights[TEXT_SIZE_COUNT]; // in points

typedef struct {
    float advances[FONT_CHARACTERS]; // at a height of 1
} Font;

Font font_create(void);

// A character that the font lacks gets the question mark's index.
static inline uint32_t font_glyph(uint32_t character) {
    return (character - FONT_FIRST_CHARACTER < FONT_CHARACTERS ? character : '?') -
           FONT_FIRST_CHARACTER;
}

// These two are in points.
static inline float font_advance(const Font *font, TextSize size, uint32_t character) {
    return font->advances[font_glyph(character)] * font_heights[size];
}

float font_text_width(const Font *font, TextSize size, const char *text);
