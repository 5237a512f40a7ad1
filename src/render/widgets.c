#include "render/widgets.h"

#include <stdarg.h>
#include <stdio.h>

#define PANEL ((Colour){16, 19, 26, 208})
#define KEY_CAP ((Colour){255, 255, 255, 44})
#define KEY_GAP 3.0f
#define WORDS_GAP 4.0f
#define HINT_GAP 16.0f
#define BANNER_LINE_HEIGHT 24.0f

enum { MOST_BANNER_LINES = 4 };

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

// As much of `text` as fits, up to a space if there is one.
static size_t fitting_length(const Canvas *canvas, const char *text, float width) {
    const size_t most = strnlen(text, sizeof(Label) - 1);
    size_t fitting = 0;
    for (size_t length = 1; length <= most; length++) {
        if (length < most && text[length] != ' ') {
            continue;
        }
        if (fitting > 0 &&
            canvas_text_width(canvas, TEXT_BODY, label("%.*s", (int)length, text).text) > width) {
            break;
        }
        fitting = length;
    }
    return fitting;
}

void widget_banner(Canvas *canvas, Point middle, Colour colour, const char *text) {
    Label lines[MOST_BANNER_LINES];
    size_t count = 0;
    float width = 0;
    for (; *text && count < COUNT_OF(lines); count++) {
        const size_t length = fitting_length(canvas, text, canvas->width * 0.62f);
        lines[count] = label("%.*s", (int)length, text);
        width =
            fmaxf(width, canvas_text_width(canvas, TEXT_BODY, lines[count].text) + 2 * HUD_PADDING);
        text += length + (text[length] == ' ');
    }
    widget_panel(canvas, (Box){middle.x - width / 2, middle.y - 18, width,
                               12 + BANNER_LINE_HEIGHT * (float)count});
    for (size_t i = 0; i < count; i++) {
        canvas_text_centred(canvas, (Point){middle.x, middle.y + 6 + BANNER_LINE_HEIGHT * (float)i},
                            TEXT_BODY, colour, lines[i].text);
    }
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
