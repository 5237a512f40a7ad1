#include "render/widgets.h"

#include <stdarg.h>
#include <stdio.h>

#define PANEL ((Colour){16, 19, 26, 208})
#define KEY_CAP ((Colour){255, 255, 255, 44})
#define KEY_GAP 3.0f
#define WORDS_GAP 4.0f
#define HINT_GAP 16.0f

Label label(const char *format, ...) {
    Label result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void widget_panel(Canvas *canvas, Box box) {
    canvas_box(canvas, box, 10, PANEL);
}

void widget_banner(Canvas *canvas, Point middle, Colour colour, const char *text) {
    const float width = canvas_text_width(canvas, TEXT_BODY, text) + 2 * HUD_PADDING;
    widget_panel(canvas, (Box){middle.x - width / 2, middle.y - 18, width, 36});
    canvas_text_centred(canvas, (Point){middle.x, middle.y + 6}, TEXT_BODY, colour, text);
}

static float cap_width(const Canvas *canvas, const char *name) {
    return fmaxf(canvas_text_width(canvas, TEXT_SMALL, name) + 12, 22);
}

float widget_keys_width(const Canvas *canvas, const KeyNames *keys, Hint hint) {
    float width = 0;
    for (int32_t i = 0; i < hint.count; i++) {
        width += cap_width(canvas, keys->of[(int32_t)hint.first + i]) + KEY_GAP;
    }
    return width;
}

float widget_hints_width(const Canvas *canvas, const KeyNames *keys, const Hint *hints,
                         size_t count) {
    float width = -HINT_GAP;
    for (size_t i = 0; i < count; i++) {
        width += widget_keys_width(canvas, keys, hints[i]) + WORDS_GAP +
                 canvas_text_width(canvas, TEXT_SMALL, hints[i].words) + HINT_GAP;
    }
    return width;
}

void widget_hints(Canvas *canvas, Point at, const KeyNames *keys, const Hint *hints, size_t count) {
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        for (int32_t i = 0; i < hint->count; i++) {
            const char *name = keys->of[(int32_t)hint->first + i];
            const float width = cap_width(canvas, name);
            canvas_box(canvas, (Box){at.x, at.y - 15, width, 22}, 5, KEY_CAP);
            canvas_text_centred(canvas, (Point){at.x + width / 2, at.y}, TEXT_SMALL, TEXT_BRIGHT,
                                name);
            at.x += width + KEY_GAP;
        }
        at.x += WORDS_GAP;
        at.x = canvas_text(canvas, at, TEXT_SMALL, TEXT_DIM, hint->words) + HINT_GAP;
    }
}
