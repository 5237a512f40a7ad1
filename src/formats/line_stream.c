#include "formats/line_stream.h"

#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define BLANKS " \t\f\x1A"

void line_stream_open(LineStream *stream, Input *input) {
    *stream = (LineStream){.input = input, .name = input->name};
}

void line_stream_open_head(LineStream *stream, const Input *input) {
    *stream = (LineStream){.name = input->name, .block_size = input->head_size};
    memcpy(stream->block, input->head, input->head_size);
}

bool line_stream_locate_error(const LineStream *stream, Error *error) {
    return FAIL_AGAIN(error, "%s:%" PRId64 ": %s", stream->name, stream->number, error->message);
}

static bool has_numeric_field(const char *line) {
    for (const char *field = line; *field; field += strcspn(field, ",;")) {
        field += strspn(field, ",;([ -");
        if (isdigit((uint8_t)*field)) {
            return true;
        }
    }
    return false;
}

bool line_stream_is_comment(const LineStream *stream, bool records_begun) {
    const char *text = stream->text;
    return text_take(&text, "# ") || text_take(&text, "```") ||
           ((*text == '#' || !records_begun) && !has_numeric_field(text));
}

static bool has_more(LineStream *stream) {
    if (stream->block_taken == stream->block_size && stream->input) {
        stream->block_size = input_read(stream->input, stream->block, sizeof stream->block);
        stream->block_taken = 0;
    }
    return stream->block_taken < stream->block_size;
}

static bool read_line(LineStream *stream, size_t *length, Error *error) {
    stream->number += !stream->is_split;
    stream->is_split = false;
    for (*length = 0; !stream->is_split && has_more(stream);) {
        const uint8_t byte = stream->block[stream->block_taken++];
        const bool ends_crlf = byte == '\n' && stream->last_byte == '\r';
        stream->last_byte = byte;
        if (ends_crlf) {
            continue;
        }
        if (byte == '\n' || byte == '\r') {
            break;
        }
        if (byte == '\0') {
            return FAIL_AT_LINE(stream, error, "this is binary data or UTF-16; save it as UTF-8");
        }
        if (*length + 1 == sizeof stream->line) {
            return FAIL_AT_LINE(stream, error, "this line is over the limit of %zu bytes", *length);
        }
        stream->line[(*length)++] = (char)(byte == '"' ? ' ' : byte);
        stream->is_split = stream->splits_lists && *length > sizeof stream->line / 2 &&
                           (byte == ')' || byte == ']');
    }
    return true;
}

bool line_stream_next(LineStream *stream, Error *error) {
    while (has_more(stream)) {
        size_t length = 0;
        if (!read_line(stream, &length, error)) {
            stream->failed = true;
            return false;
        }
        while (length > 0 && strchr(BLANKS, stream->line[length - 1])) {
            length--;
        }
        stream->line[length] = '\0';
        stream->text = stream->line;
        text_take(&stream->text, TEXT_BYTE_ORDER_MARK);
        stream->text += strspn(stream->text, BLANKS);
        if (stream->text[strspn(stream->text, BLANKS ",;")]) {
            return true;
        }
    }
    stream->failed = stream->input && !input_check(stream->input, error);
    return false;
}
