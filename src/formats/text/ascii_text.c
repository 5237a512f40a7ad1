#include "formats/text/ascii_text.h"

#include "base/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 30, MOST_LINES = 1 << 24 };

// The one-byte stand-in for a character beyond ASCII, or 0 for one that takes up no column.
static char narrow(uint32_t character) {
    switch (character) {
    case 0xFEFF: // byte-order mark
    case 0x200B: // zero-width space
        return 0;
    case 0x00A0: // no-break space, as web pages give it
        return ' ';
    case 0x2588: // full block
        return '#';
    default:
        return ASCII_UNKNOWN;
    }
}

static bool is_blank(char symbol) {
    return symbol == ' ' || symbol == '\t' || symbol == '\f' || symbol == '\x1A';
}

// Converts one line to ASCII in place, and moves the cursor past its line ending.
static Line take_line(char *text, const char **cursor, const char *end) {
    const char *read = *cursor;
    int64_t length = 0;
    while (read < end && *read != '\n' && *read != '\r') {
        if ((uint8_t)*read < 0x80) {
            text[length++] = *read++;
        } else {
            text[length] = narrow(text_take_character(&read, end));
            length += text[length] != 0;
        }
    }
    // CR alone ends a line too, but several before an LF are one ending converted twice.
    const char *past_returns = read + strspn(read, "\r");
    *cursor = *past_returns == '\n' ? past_returns + 1 : read + 1;
    while (length > 0 && is_blank(text[length - 1])) {
        length--;
    }
    return (Line){text, length};
}

static bool split_lines(AsciiText *ascii, size_t size, Error *error) {
    const char *end = ascii->content + size;
    size_t capacity = 0;
    for (const char *cursor = ascii->content; cursor < end;) {
        if (ascii->line_count == MOST_LINES) {
            return FAIL(error, "%s: it has over %s lines, the limit for a text maze", ascii->name,
                        text_grouped(MOST_LINES).text);
        }
        if (!RESERVE(ascii->lines, (size_t)ascii->line_count, capacity)) {
            return FAIL_NO_MEMORY(error);
        }
        char *text = ascii->content + (cursor - ascii->content);
        ascii->lines[ascii->line_count++] = take_line(text, &cursor, end);
    }
    return true;
}

bool ascii_read(Input *input, AsciiReader *reader, MazeFile *file, Error *error) {
    size_t size = 0;
    AsciiText ascii = {.name = input->name,
                       .content = input_read_all(input, MOST_BYTES, &size, error)};
    const bool ok =
        ascii.content && split_lines(&ascii, size, error) && reader(&ascii, file, error);
    free(ascii.content);
    free(ascii.lines);
    return ok;
}

bool ascii_check_size(const AsciiText *ascii, Rect blocks, Error *error) {
    return blocks.width * blocks.height <= INT64_C(1) << 31 ||
           FAIL(error, "%s: %" PRId64 "x%" PRId64 " tiles is over the limit of 2^31 for text",
                ascii->name, blocks.width, blocks.height);
}

int64_t line_indent(Line line) {
    int64_t indent = 0;
    while (indent < line.length && is_blank(line.text[indent])) {
        indent++;
    }
    return indent;
}

bool ascii_is_floor(char symbol) {
    return symbol == ' ' || symbol == '.' || symbol == '*' || symbol == '+';
}

static bool marks_start(char symbol) {
    return symbol == 'S' || symbol == 's' || symbol == 'A' || symbol == 'a';
}

bool ascii_is_marker(char symbol) {
    return marks_start(symbol) || (symbol && strchr("EeBbGg", symbol));
}

bool ascii_take_marker(const AsciiText *ascii, int64_t line, char marker, Cell cell, Ends *ends,
                       Error *error) {
    if (!marks_start(marker)) {
        return ends_add_goal(ends, cell, error);
    }
    if (ends->has_start && !cell_equal(ends->start, cell)) {
        return FAIL(error,
                    "%s:%" PRId64 ": a second start, at %" PRId64 ",%" PRId64
                    "; the first is at %" PRId64 ",%" PRId64 ", and a maze has only one",
                    ascii->name, line + 1, cell.x, cell.y, ends->start.x, ends->start.y);
    }
    ends_set_start(ends, cell);
    return true;
}

bool ascii_refuse(const AsciiText *ascii, int64_t line, int64_t column, const char *expected,
                  Error *error) {
    const char symbol = line_at(ascii->lines[line], column);
    const char quoted[] = {'\'', symbol, '\'', '\0'};
    const char *found = "an unknown character";
    if (symbol == '\t' || symbol == ' ') {
        found = symbol == ' ' ? "a space" : "a tab, whose width is unknown,";
    } else if (isgraph((uint8_t)symbol) && symbol != ASCII_UNKNOWN) {
        found = quoted;
    }
    return FAIL(error, "%s:%" PRId64 ":%" PRId64 ": found %s where %s", ascii->name, line + 1,
                column + 1, found, expected);
}

void ascii_note_captions(const AsciiText *ascii, LineRange drawing, Notes *notes) {
    for (int64_t line = 0; line < ascii->line_count; line++) {
        if ((line < drawing.first || line > drawing.last) && ascii->lines[line].length > 0) {
            notes_add(notes,
                      "the drawing is lines %" PRId64 " to %" PRId64
                      "; the text round it was passed over",
                      drawing.first + 1, drawing.last + 1);
            return;
        }
    }
}
