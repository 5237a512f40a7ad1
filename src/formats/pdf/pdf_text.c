// cairo gets the embedded font's outlines as a "user font", so it never looks for a font on the
// system. In a user font, a glyph's index is its Unicode character.
#include "formats/pdf/pdf_text.h"

#include <karla.h>
#include <stb_truetype.h>

// The font has PostScript outlines, whose only curves are cubic.
static void add_vertex(cairo_t *cairo, const stbtt_vertex *vertex) {
    if (vertex->type == STBTT_vmove) {
        cairo_move_to(cairo, vertex->x, vertex->y);
    } else if (vertex->type == STBTT_vcubic) {
        cairo_curve_to(cairo, vertex->cx, vertex->cy, vertex->cx1, vertex->cy1, vertex->x,
                       vertex->y);
    } else {
        cairo_line_to(cairo, vertex->x, vertex->y);
    }
}

static cairo_status_t draw_glyph(cairo_scaled_font_t *scaled, unsigned long character,
                                 cairo_t *cairo, cairo_text_extents_t *extents) {
    (void)scaled;
    stbtt_fontinfo font;
    if (!stbtt_InitFont(&font, karla_font, 0)) {
        return CAIRO_STATUS_USER_FONT_ERROR;
    }
    const int glyph = stbtt_FindGlyphIndex(&font, (int)character);
    const double unit = (double)stbtt_ScaleForMappingEmToPixels(&font, 1);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, glyph, &advance, NULL);
    extents->x_advance = advance * unit;

    stbtt_vertex room[16384 / sizeof(stbtt_vertex) + 1]; // see third_party/stb_truetype.c
    font.userdata = room;
    stbtt_vertex *vertices = NULL;
    const int count = stbtt_GetGlyphShape(&font, glyph, &vertices);
    cairo_scale(cairo, unit, -unit);
    for (int i = 0; i < count; i++) {
        add_vertex(cairo, &vertices[i]);
    }
    cairo_fill(cairo);
    stbtt_FreeShape(&font, vertices);
    return CAIRO_STATUS_SUCCESS;
}

void pdf_text_choose_font(cairo_t *cairo) {
    cairo_font_face_t *face = cairo_user_font_face_create();
    cairo_user_font_face_set_render_glyph_func(face, draw_glyph);
    cairo_set_font_face(cairo, face);
    cairo_font_face_destroy(face);
}

double pdf_text_width(cairo_t *cairo, double size, const char *text) {
    cairo_text_extents_t extents;
    cairo_set_font_size(cairo, size);
    cairo_text_extents(cairo, text, &extents);
    return extents.x_advance;
}

void pdf_text_show(cairo_t *cairo, Vec2d at, Alignment alignment, double size, const char *text) {
    const double width = pdf_text_width(cairo, size, text);
    cairo_move_to(cairo, at.x - width * (double)alignment / ALIGN_RIGHT, at.y);
    cairo_show_text(cairo, text);
    cairo_new_path(cairo);
}
