#include "canvas/font.h"

#include "base/text.h"

#include <karla.h>
#include <stb_truetype.h>
#include <string.h>

const float font_heights[TEXT_SIZE_COUNT] = {
    [TEXT_SMALL] = 16, [TEXT_BODY] = 20, [TEXT_HEADING] = 30, [TEXT_TITLE] = 44};

Font font_create(void) {
    Font font;
    stbtt_fontinfo info;
    stbtt_InitFont(&info, karla_font, 0);
    const float unit = stbtt_ScaleForPixelHeight(&info, 1);
    for (int glyph = 0; glyph < FONT_CHARACTERS; glyph++) {
        int advance = 0;
        stbtt_GetCodepointHMetrics(&info, FONT_FIRST_CHARACTER + glyph, &advance, NULL);
        font.advances[glyph] = (float)advance * unit;
    }
    return font;
}

float font_text_width(const Font *font, TextSize size, const char *text) {
    float width = 0;
    for (const char *end = text + strlen(text); text < end;) {
        width += font_advance(font, size, text_take_character(&text, end));
    }
    return width;
}
