#include "render/glyph_fields.h"

#include "render/texture.h"
#include "scene/labels/label_list.h"

#include <karla.h>
#include <stb_truetype.h>

// In texels. shaders/label.frag knows the spread, which is how far a field reaches each way.
enum { FONT_HEIGHT = 44, SPREAD = 7, SLOT = 64, SLOTS_A_ROW = 15, SIDE = SLOT * SLOTS_A_ROW };
_Static_assert(GLYPH_ARROW < SLOTS_A_ROW * SLOTS_A_ROW, "each glyph has a slot");

typedef struct {
    uint8_t texels[SLOT][SLOT];
} Slot;

// These two give the part of the slot that they use, from the pen, in texels.
static Box draw_character(Slot *coverage, int character) {
    stbtt_fontinfo font = {0};
    stbtt_InitFont(&font, karla_font, 0);
    const float scale = stbtt_ScaleForPixelHeight(&font, FONT_HEIGHT);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetCodepointBitmapBox(&font, character, scale, scale, &left, &top, &right, &bottom);
    const int width = (int)min_i64(right - left, SLOT - 2 * SPREAD);
    const int height = (int)min_i64(bottom - top, SLOT - 2 * SPREAD);
    stbtt_MakeCodepointBitmap(&font, &coverage->texels[SPREAD][SPREAD], width, height, SLOT, scale,
                              scale, character);
    return (Box){(float)(left - SPREAD), (float)(top - SPREAD), (float)(width + 2 * SPREAD),
                 (float)(height + 2 * SPREAD)};
}

static Box draw_arrow(Slot *coverage) {
    const float half = SLOT / 2.0f;
    for (int32_t y = 0; y < SLOT; y++) {
        for (int32_t x = 0; x < SLOT; x++) {
            const Point at = {fabsf((float)x + 0.5f - half), (float)y + 0.5f - half};
            const float head = fmaxf(0.78f * at.x - 0.62f * (at.y + 22), at.y - 1);
            const float shaft = fmaxf(at.x - 5, fabsf(at.y - 8) - 12);
            const float outside = fminf(head, shaft);
            coverage->texels[y][x] = (uint8_t)(255 * glm_clamp_zo(0.5f - outside));
        }
    }
    return (Box){-half, -half, SLOT, SLOT};
}

// Positive inside the ink. A texel that is partly covered has the edge within it.
static float distance_at(const Slot *coverage, int32_t x, int32_t y) {
    const bool inside = coverage->texels[y][x] > 127;
    float nearest = SPREAD;
    for (int64_t row = max_i64(y - SPREAD, 0); row < min_i64(y + SPREAD + 1, SLOT); row++) {
        for (int64_t column = max_i64(x - SPREAD, 0); column < min_i64(x + SPREAD + 1, SLOT);
             column++) {
            const float ink = (float)coverage->texels[row][column] / 255;
            const float opposite = inside ? 1 - ink : ink;
            if (opposite > 0) {
                const int64_t squared = (column - x) * (column - x) + (row - y) * (row - y);
                nearest = fminf(nearest, sqrtf((float)squared) + 0.5f - opposite);
            }
        }
    }
    return inside ? nearest : -nearest;
}

static GlyphField bake(uint32_t glyph) {
    Slot coverage = {0};
    Slot field;
    const Box used = glyph == GLYPH_ARROW
                         ? draw_arrow(&coverage)
                         : draw_character(&coverage, FONT_FIRST_CHARACTER + (int)glyph);
    for (int32_t y = 0; y < SLOT; y++) {
        for (int32_t x = 0; x < SLOT; x++) {
            field.texels[y][x] = (uint8_t)(127.5f * (1 + distance_at(&coverage, x, y) / SPREAD));
        }
    }
    const GLint x = (GLint)(glyph % SLOTS_A_ROW * SLOT);
    const GLint y = (GLint)(glyph / SLOTS_A_ROW * SLOT);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, SLOT, SLOT, GL_RED, GL_UNSIGNED_BYTE, field.texels);
    // Half a texel in, so that nothing is read from the next slot.
    const Box in_slot = {(float)x, (float)y, used.width, used.height};
    return (GlyphField){box_scaled(box_inset(used, 0.5f), 1.0f / FONT_HEIGHT),
                        box_scaled(box_inset(in_slot, 0.5f), 1.0f / SIDE)};
}

const GlyphField *glyph_fields_get(GlyphFields *fields, uint32_t glyph) {
    GlyphField *field = &fields->glyphs[glyph];
    if (!box_is_empty(field->box)) {
        return field;
    }
    texture_bind(UNIT_PICTURE, fields->texture);
    if (!fields->texture) {
        fields->texture = texture_create(UNIT_PICTURE, FILTER_BILINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, SIDE, SIDE, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    }
    *field = bake(glyph);
    return field;
}

void glyph_fields_destroy(const GlyphFields *fields) {
    glDeleteTextures(1, &fields->texture);
}
