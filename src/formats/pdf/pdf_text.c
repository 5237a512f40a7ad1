// cairo gets the embedded font's outlines as a "user font", so it never looks for a font on the
// system. In a user font, a glyph's index is its Unicode character.
#include "formats/pdf/pdf_text.h"

#include "base/text.h"

#include <karla.h>
#include <stb_truetype.h>
#include <string.h>

#define LINE_HEIGHT 1.15 // as shares of the size
#define DESCENT 0.22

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

bool pdf_text_has_character(uint32_t character) {
    stbtt_fontinfo font;
    return stbtt_InitFont(&font, karla_font, 0) && stbtt_FindGlyphIndex(&font, (int)character) != 0;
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

// Where the first line of `text` ends if it may be `ems` wide: after a word, if it has room for
// one.
static const char *end_of_line(const stbtt_fontinfo *font, const char *text, double ems) {
    const double room = ems / (double)stbtt_ScaleForMappingEmToPixels(font, 1);
    const char *end = text + strlen(text);
    const char *last_space = NULL;
    int64_t width = 0;
    for (const char *cursor = text; cursor < end;) {
        const char *before = cursor;
        int advance = 0;
        stbtt_GetCodepointHMetrics(font, (int)text_take_character(&cursor, end), &advance, NULL);
        width += advance;
        last_space = *before == ' ' && before > text ? before : last_space;
        if ((double)width > room && before > text) {
            return last_space ? last_space : before;
        }
    }
    return end;
}

static int32_t count_lines(const stbtt_fontinfo *font, const char *text, double ems) {
    int32_t count = 0;
    for (; *text; text += *text == ' ') {
        text = end_of_line(font, text, ems);
        count++;
    }
    return count;
}

void pdf_text_show_in(cairo_t *cairo, Extent box, Alignment alignment, double largest_size,
                      const char *text) {
    stbtt_fontinfo font;
    if (!stbtt_InitFont(&font, karla_font, 0)) {
        return; // draw_glyph() reports it
    }
    const Vec2d space = vec2d_add_scaled(box.most, box.least, -1);
    double size = largest_size;
    while (count_lines(&font, text, space.x / size) * LINE_HEIGHT * size > space.y) {
        size *= 0.95;
    }
    const int32_t lines_above = count_lines(&font, text, space.x / size) - 1;
    Vec2d at = {box.least.x + space.x * (double)alignment / ALIGN_RIGHT,
                box.most.y - (DESCENT + lines_above * LINE_HEIGHT) * size};
    for (; *text; text += *text == ' ') {
        const char *end = end_of_line(&font, text, space.x / size);
        char line[2048] = "";
        text_append(line, sizeof line, "%.*s", (int)(end - text), text);
        pdf_text_show(cairo, at, alignment, size, line);
        at.y += LINE_HEIGHT * size;
        text = end;
    }
}
