#include "ui/hud/label.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Label label(const char *format, ...) {
    Label result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Label label_time(double seconds, bool with_tenths) {
    return label("%s", text_duration(seconds, with_tenths).text);
}

Label label_cell(Numbering numbering, Cell cell) {
    const WrittenCell written = numbering_written(numbering, cell);
    const Label pair = label("%" PRId64 ", %" PRId64, written.pair.x, written.pair.y);
    return written.third.given ? label("%s, %" PRId64, pair.text, written.third.value) : pair;
}

// How many bytes fit: always at least one character.
static size_t fitting_length(const Canvas *canvas, TextSize size, const char *text, float width) {
    const char *end = text + strnlen(text, sizeof(Label) - 4);
    const char *next = text;
    while (next < end) {
        const char *character = next;
        width -= font_advance(&canvas->font, size, text_take_character(&next, end));
        if (width < 0 && character > text) {
            return (size_t)(character - text);
        }
    }
    return (size_t)(end - text);
}

Label label_fitted(const Canvas *canvas, TextSize size, const char *text, float width) {
    if (canvas_text_width(canvas, size, text) <= width) {
        return label("%s", text);
    }
    width -= canvas_text_width(canvas, size, "...");
    return label("%.*s...", (int)fitting_length(canvas, size, text, width), text);
}

void label_paint_centred(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text,
                         float width) {
    canvas_text_centred(canvas, at, size, colour, label_fitted(canvas, size, text, width).text);
}

Label label_take_line(const Canvas *canvas, TextSize size, const char **text, float width) {
    const char *line = *text;
    const size_t most = fitting_length(canvas, size, line, width);
    size_t length = most;
    while (length > 0 && line[length] && line[length] != ' ') {
        length--;
    }
    length = length > 0 ? length : most;
    *text += length + (line[length] == ' ');
    return label("%.*s", (int)length, line);
}
