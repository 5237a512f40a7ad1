#include "formats/text/ascii_text.h"

#include "base/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 30 };

static bool is_blank(char symbol) {
    return symbol == ' ' || symbol == '\t' || symbol == '\f' || symbol == '\x1A';
}

// Converts one line to symbols in place, and moves the cursor past its line ending.
static Line take_line(AsciiText *ascii, const char **cursor, const char *end) {
    char *text = ascii->content + (*cursor - ascii->content);
    const char *read = *cursor;
    int32_t length = 0;
    while (read < end && *read != '\n' && *read != '\r') {
        if ((uint8_t)*read < 0x80) {
            text[length++] = *read++;
        } else {
            text[length] = (char)symbol_take_character(&ascii->names, &read, end);
            length += text[length] != 0;
        }
    }
    // CR alone ends a line too, but several before an LF are one ending converted twice.
    const char *past_returns = read + strspn(read, "\r");
    *cursor = *past_returns == '\n' ? past_returns + 1 : read + 1;
    int32_t spaces = 0;
    while (length > 0 && is_blank(text[length - 1])) {
        spaces += text[length - 1] == ' ';
        length--;
    }
    return (Line){text, length, (int32_t)ascii->line_count + 1, spaces};
}

bool ascii_add_line(AsciiText *ascii, Line line, Error *error) {
    if (ascii->line_count == MOST_TEXT_LINES) {
        return FAIL(error, "%s: it has over %s lines, the limit for a text maze", ascii->name,
                    text_grouped(MOST_TEXT_LINES).text);
    }
    if (!RESERVE(ascii->lines, (size_t)ascii->line_count, ascii->line_capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    ascii->lines[ascii->line_count++] = line;
    return true;
}

static bool split_lines(AsciiText *ascii, size_t size, Error *error) {
    const char *end = ascii->content + size;
    bool ok = true;
    for (const char *cursor = ascii->content; ok && cursor < end;) {
        ok = ascii_add_line(ascii, take_line(ascii, &cursor, end), error);
    }
    return ok;
}

void ascii_destroy(AsciiText *ascii) {
    free(ascii->content);
    free(ascii->lines);
}

bool ascii_read(Input *input, AsciiReader *reader, MazeFile *file, Error *error) {
    size_t size = 0;
    AsciiText ascii = {.name = input->name,
                       .content = input_read_all(input, MOST_BYTES, &size, error)};
    const bool ok =
        ascii.content && split_lines(&ascii, size, error) && reader(&ascii, file, error);
    ascii_destroy(&ascii);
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

void line_count_symbols(Line line, SymbolCounts *counts) {
    for (int64_t column = 0; column < line.length; column++) {
        counts->of[line_at(line, column)]++;
    }
    counts->total += line.length;
}

bool ascii_take_end(const AsciiText *ascii, int64_t line, bool is_start, Cell cell, Ends *ends,
                    Error *error) {
    if (!is_start) {
        return ends_add_goal(ends, cell, error);
    }
    if (ends->has_start && !cell_equal(ends->start, cell)) {
        return FAIL(error,
                    "%s:%" PRId32 ": a second start, at %" PRId64 ",%" PRId64
                    "; the first is at %" PRId64 ",%" PRId64 ", and a maze has only one",
                    ascii->name, ascii->lines[line].number, cell.x, cell.y, ends->start.x,
                    ends->start.y);
    }
    ends_set_start(ends, cell);
    return true;
}

bool ascii_refuse(const AsciiText *ascii, int64_t line, int64_t column, const char *expected,
                  Error *error) {
    const Symbol symbol = line_at(ascii->lines[line], column);
    const ShortText name = symbol_name(&ascii->names, symbol);
    char found[64] = "an unknown character";
    if (symbol == '\t') {
        snprintf(found, sizeof found, "a tab, whose width is unknown,");
    } else if (symbol == ' ' || symbol_is_box(symbol)) {
        snprintf(found, sizeof found, "%s", name.text);
    } else if (symbol >= SYMBOL_NAMED || (isgraph(symbol) && symbol != SYMBOL_UNKNOWN)) {
        snprintf(found, sizeof found, "'%s'", name.text);
    }
    return FAIL(error, "%s:%" PRId32 ":%" PRId64 ": found %s where %s", ascii->name,
                ascii->lines[line].number, column + 1, found, expected);
}

void ascii_note_captions(const AsciiText *ascii, LineRange drawing, Notes *notes) {
    for (int64_t line = 0; line < ascii->line_count; line++) {
        if ((line < drawing.first || line > drawing.last) && ascii->lines[line].length > 0) {
            notes_add(notes,
                      "the drawing is lines %" PRId32 " to %" PRId32
                      "; the text round it was passed over",
                      ascii->lines[drawing.first].number, ascii->lines[drawing.last].number);
            return;
        }
    }
}
