#include "render/hud/font.h"

#include "base/memory.h"
#include "render/texture.h"

#include <karla.h>
#include <stdlib.h>

static const float heights[TEXT_SIZE_COUNT] = {
    [TEXT_SMALL] = 16, [TEXT_BODY] = 20, [TEXT_HEADING] = 30, [TEXT_TITLE] = 44};

bool font_prepare(Font *font, float scale, Error *error) {
    if (font->scale == scale) {
        return true;
    }
    const int32_t side = ((int32_t)(704 * scale) + 64) & -4; // rows must be whole words
    uint8_t *pixels = memory_zeroed((uint64_t)side, (size_t)side);
    stbtt_pack_context packer;
    if (!pixels || !stbtt_PackBegin(&packer, pixels, side, side, 0, 1, NULL)) {
        free(pixels);
        return FAIL_NO_MEMORY(error);
    }
    for (TextSize size = 0; size < TEXT_SIZE_COUNT; size++) {
        // Small letters need finer places than whole pixels, or words come out unevenly spaced.
        stbtt_PackSetOversampling(&packer, size >= TEXT_HEADING ? 1 : 2, 1);
        stbtt_PackFontRange(&packer, karla_font, 0, heights[size] * scale, FONT_FIRST_CHARACTER,
                            FONT_CHARACTERS, font->glyphs[size]);
    }
    stbtt_PackEnd(&packer);

    font_destroy(font);
    font->scale = scale;
    font->atlas_side = side;
    font->atlas = texture_create(FILTER_BILINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, pixels);
    free(pixels);
    return true;
}

void font_destroy(const Font *font) {
    glDeleteTextures(1, &font->atlas);
}

stbtt_aligned_quad font_place(const Font *font, TextSize size, uint32_t character, float *x,
                              float y) {
    const bool known = character - FONT_FIRST_CHARACTER < FONT_CHARACTERS;
    stbtt_aligned_quad quad;
    stbtt_GetPackedQuad(font->glyphs[size], font->atlas_side, font->atlas_side,
                        (int)(known ? character : '?') - FONT_FIRST_CHARACTER, x, &y, &quad, false);
    return quad;
}
