#include "render/font_atlas.h"

#include "base/memory.h"
#include "render/texture.h"

#include <karla.h>
#include <stdlib.h>

bool font_atlas_prepare(FontAtlas *atlas, float scale, Error *error) {
    if (atlas->scale == scale) {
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
        stbtt_PackFontRange(&packer, karla_font, 0, font_heights[size] * scale,
                            FONT_FIRST_CHARACTER, FONT_CHARACTERS, atlas->glyphs[size]);
    }
    stbtt_PackEnd(&packer);

    font_atlas_destroy(atlas);
    atlas->scale = scale;
    atlas->side = side;
    atlas->texture = texture_create(UNIT_PICTURE, FILTER_BILINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, pixels);
    free(pixels);
    return true;
}

void font_atlas_destroy(const FontAtlas *atlas) {
    glDeleteTextures(1, &atlas->texture);
}

stbtt_aligned_quad font_atlas_place(const FontAtlas *atlas, TextSize size, uint8_t glyph, float x,
                                    float y) {
    stbtt_aligned_quad quad;
    stbtt_GetPackedQuad(atlas->glyphs[size], atlas->side, atlas->side, glyph, &x, &y, &quad, false);
    return quad;
}
