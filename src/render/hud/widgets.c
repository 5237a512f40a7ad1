#include "render/hud/widgets.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define PANEL ((Colour){16, 19, 26, 208})
#define KEY_CAP ((Colour){255, 255, 255, 44})
#define KEY_GAP 3.0f
#define WORDS_GAP 4.0f
#define HINT_GAP 16.0f
#define BANNER_LINE_HEIGHT 24.0f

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

Label label_time(double seconds, bool with_tenths) {
    const int64_t tenths = (int64_t)(seconds * 10);
    const Label whole = label("%" PRId64 ":%02" PRId64, tenths / 600, tenths / 10 % 60);
    return with_tenths ? label("%s.%" PRId64, whole.text, tenths % 10) : whole;
}

Label label_moves(uint64_t moves) {
    return label("%s move%s", text_grouped(moves).text, moves == 1 ? "" : "s");
}

// How many bytes fit: always at least one character.
static size_t fitting_length(const Canvas *canvas, TextSize size, const char *text, float width) {
    const char *end = text + strnlen(text, sizeof(Label) - 4);
    const char *next = text;
    while (next < end) {
        const char *character = next;
        text_take_character(&next, end);
        width -=
            canvas_text_width(canvas, size, label("%.*s", (int)(next - character), character).text);
        if (width < 0 && character > text) {
            return (size_t)(character - text);
        }
    }
    return (size_t)(end - text);
}

Label widget_fit(const Canvas *canvas, TextSize size, const char *text, float width) {
    if (canvas_text_width(canvas, size, text) <= width) {
        return label("%s", text);
    }
    width -= canvas_text_width(canvas, size, "...");
    return label("%.*s...", (int)fitting_length(canvas, size, text, width), text);
}

Lines widget_wrap(const Canvas *canvas, TextSize size, const char *text, float width) {
    Lines lines = {.count = 0};
    while (*text && lines.count < COUNT_OF(lines.text)) {
        const size_t most = fitting_length(canvas, size, text, width);
        size_t length = most;
        while (length > 0 && text[length] && text[length] != ' ') {
            length--;
        }
        length = length > 0 ? length : most;
        lines.text[lines.count++] = label("%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
    return lines;
}

void widget_banner(Canvas *canvas, Point middle, Colour colour, const char *text) {
    const float room = fmaxf(canvas->width * 0.62f, fminf(canvas->width - 3 * HUD_PADDING, 400));
    const Lines lines = widget_wrap(canvas, TEXT_BODY, text, room);
    float width = 0;
    for (size_t i = 0; i < lines.count; i++) {
        width = fmaxf(width,
                      canvas_text_width(canvas, TEXT_BODY, lines.text[i].text) + 2 * HUD_PADDING);
    }
    widget_panel(canvas, (Box){middle.x - width / 2, middle.y - 18, width,
                               12 + BANNER_LINE_HEIGHT * (float)lines.count});
    for (size_t i = 0; i < lines.count; i++) {
        canvas_text_centred(canvas, (Point){middle.x, middle.y + 6 + BANNER_LINE_HEIGHT * (float)i},
                            TEXT_BODY, colour, lines.text[i].text);
    }
}

static float cap_width(const Canvas *canvas, const char *name) {
    return fmaxf(canvas_text_width(canvas, TEXT_SMALL, name) + 12, 22);
}

float widget_keys_width(const Canvas *canvas, const KeyNames *keys, Hint hint) {
    float width = 0;
    for (int32_t i = 0; i < hint.count; i++) {
        width += cap_width(canvas, keys->of[(int32_t)hint.first + i].text) + KEY_GAP;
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
            const char *name = keys->of[(int32_t)hint->first + i].text;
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
