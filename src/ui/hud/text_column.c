#include "ui/hud/text_column.h"

#include <assert.h>

#define TOP_PADDING 5.0f
#define LINE_SPACING 1.3f
#define FIXED_LINE_HEIGHT 21.0f
#define HINT_HEIGHT 28.0f
#define KEY_CAP ((Colour){255, 255, 255, 44})
#define KEY_GAP 3.0f
#define WORDS_GAP 4.0f
#define ITEM_GAP 16.0f
#define SWATCH_SIDE 12.0f
#define SLACK 0.01f // a line that was measured to fit still does, whatever the rounding

TextColumn column_begin(Canvas *canvas, float width, bool centred) {
    return (TextColumn){canvas, width - 2 * PANEL_PADDING + SLACK, centred, 0, TOP_PADDING};
}

Point column_end(const TextColumn *column) {
    return (Point){column->widest + 2 * PANEL_PADDING, column->y + TOP_PADDING};
}

Point column_line(TextColumn *column, float width, float height) {
    const Point at = {PANEL_PADDING + (column->centred ? (column->width - width) / 2 : 0),
                      column->y + height * 0.7f};
    column->widest = fmaxf(column->widest, width);
    column->y += height;
    return at;
}

void column_text(TextColumn *column, TextSize size, Colour colour, const char *text) {
    while (*text) {
        const Label line = label_take_line(column->canvas, size, &text, column->width);
        const Point at = column_line(column, canvas_text_width(column->canvas, size, line.text),
                                     font_heights[size] * LINE_SPACING);
        canvas_text(column->canvas, at, size, colour, line.text);
    }
}

void column_fixed_line(TextColumn *column, float width, Colour colour, const char *text) {
    width = fminf(width, floorf(column->width));
    canvas_text(column->canvas, column_line(column, width, FIXED_LINE_HEIGHT), TEXT_SMALL, colour,
                label_fitted(column->canvas, TEXT_SMALL, text, width).text);
}

void column_flow(TextColumn *column, const float *widths, size_t count, float height,
                 Point *places) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        float width = widths[end++];
        while (end < count && width + ITEM_GAP + widths[end] <= column->width) {
            width += ITEM_GAP + widths[end++];
        }
        Point at = column_line(column, width, height);
        for (size_t i = first; i < end; i++) {
            places[i] = at;
            at.x += widths[i] + ITEM_GAP;
        }
    }
}

static float cap_width(const Canvas *canvas, const char *name) {
    return fmaxf(canvas_text_width(canvas, TEXT_SMALL, name) + 12, 22);
}

// More keys than a hand walks with, whose names count upward, share one cap: "1-9".
static bool is_range(const KeyNames *keys, Hint hint) {
    const KeyName *names = &keys->of[hint.first];
    bool counts = hint.count > 4;
    for (int32_t i = 0; counts && i < hint.count; i++) {
        counts = names[i].text[0] == names[0].text[0] + i && !names[i].text[1];
    }
    return counts;
}

static int32_t cap_count(const KeyNames *keys, Hint hint) {
    return is_range(keys, hint) ? 1 : hint.count;
}

static KeyName cap_name(const KeyNames *keys, Hint hint, int32_t cap) {
    const KeyName *names = &keys->of[hint.first];
    return is_range(keys, hint) ? (KeyName){{names[0].text[0], '-', names[hint.count - 1].text[0]}}
                                : names[cap];
}

float hint_keys_width(const Canvas *canvas, const KeyNames *keys, Hint hint) {
    float width = 0;
    for (int32_t i = 0; i < cap_count(keys, hint); i++) {
        width += cap_width(canvas, cap_name(keys, hint, i).text) + KEY_GAP;
    }
    return width;
}

float hint_width(const Canvas *canvas, const KeyNames *keys, Hint hint) {
    return hint_keys_width(canvas, keys, hint) + WORDS_GAP +
           canvas_text_width(canvas, TEXT_SMALL, hint.words);
}

void hint_paint(Canvas *canvas, Point at, const KeyNames *keys, Hint hint) {
    for (int32_t i = 0; i < cap_count(keys, hint); i++) {
        const KeyName name = cap_name(keys, hint, i);
        const float width = cap_width(canvas, name.text);
        canvas_box(canvas, (Box){at.x, at.y - 15, width, 21}, 5, KEY_CAP);
        canvas_text_centred(canvas, (Point){at.x + width / 2, at.y}, TEXT_SMALL, TEXT_BRIGHT,
                            name.text);
        at.x += width + KEY_GAP;
    }
    canvas_text(canvas, (Point){at.x + WORDS_GAP, at.y}, TEXT_SMALL, TEXT_DIM, hint.words);
}

enum { MOST_ITEMS = 8 };

void column_hints(TextColumn *column, const KeyNames *keys, const Hint *hints, size_t count) {
    assert(count <= MOST_ITEMS);
    float widths[MOST_ITEMS] = {0};
    Point places[MOST_ITEMS];
    for (size_t i = 0; i < count; i++) {
        widths[i] = hint_width(column->canvas, keys, hints[i]);
    }
    column_flow(column, widths, count, HINT_HEIGHT, places);
    for (size_t i = 0; i < count; i++) {
        hint_paint(column->canvas, places[i], keys, hints[i]);
    }
}

static void paint_swatch(Canvas *canvas, Point at, const Swatch *swatch) {
    for (size_t i = 0; i < swatch->colour_count; i++) {
        canvas_box(canvas, (Box){at.x, at.y - 10, SWATCH_SIDE, SWATCH_SIDE},
                   swatch->colour_count > 1 ? 0 : 3, swatch->colours[i]);
        at.x += SWATCH_SIDE;
    }
    canvas_text(canvas, (Point){at.x + WORDS_GAP, at.y}, TEXT_SMALL, TEXT_DIM, swatch->words);
}

void column_legend(TextColumn *column, const Swatch *swatches, size_t count) {
    assert(count <= MOST_ITEMS);
    float widths[MOST_ITEMS] = {0};
    Point places[MOST_ITEMS];
    for (size_t i = 0; i < count; i++) {
        widths[i] = SWATCH_SIDE * (float)swatches[i].colour_count + WORDS_GAP +
                    canvas_text_width(column->canvas, TEXT_SMALL, swatches[i].words);
    }
    column_flow(column, widths, count, font_heights[TEXT_SMALL] * LINE_SPACING, places);
    for (size_t i = 0; i < count; i++) {
        paint_swatch(column->canvas, places[i], &swatches[i]);
    }
}
