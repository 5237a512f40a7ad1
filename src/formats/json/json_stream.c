#include "formats/json/json_stream.h"

#include "base/text.h"
#include "formats/json/yajl_allocator.h"
#include "formats/line_stream.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>
#include <yajl/yajl_parse.h>

// yajl scans an unfinished value again with each block, so a longer one would take quadratic time.
enum { MOST_DEPTH = 64, LONGEST_VALUE = 1 << 20, BLOCK_SIZE = 1 << 14 };

#define MOST_EXACT (INT64_C(1) << 53)

typedef struct {
    JsonListener *listener;
    void *context;
    Error *error;
    int32_t depth;
    char section[32], key[32], text[256];
    size_t bytes_since_value;
    int64_t line, column; // of the next byte to parse, counted from 0
} Stream;

static void copy_text(char *buffer, size_t size, const void *text, size_t length) {
    const size_t kept = length < size ? length : size - 1;
    memcpy(buffer, text, kept);
    buffer[kept] = '\0';
}

static int emit(Stream *stream, JsonKind kind, int64_t integer) {
    const JsonValue value = {kind,        stream->depth, stream->depth ? stream->section : "",
                             stream->key, integer,       kind == JSON_TEXT ? stream->text : ""};
    const bool ok = stream->listener(stream->context, &value, stream->error);
    stream->key[0] = '\0';
    stream->bytes_since_value = 0;
    return ok;
}

static int on_null(void *stream) {
    return emit(stream, JSON_NULL, 0);
}

static int on_flag(void *stream, int flag) {
    return emit(stream, JSON_FLAG, flag != 0);
}

// A whole number may be spelled as a float, as in 1e3.
static int on_number(void *context, const char *digits, size_t length) {
    Stream *stream = context;
    copy_text(stream->text, sizeof stream->text, digits, length);
    const char *cursor = stream->text;
    int64_t integer = 0;
    const bool whole = text_take_integers(&cursor, MOST_EXACT, &integer, 1) &&
                       (size_t)(cursor - stream->text) == length;
    return emit(stream, whole ? JSON_INTEGER : JSON_OTHER_NUMBER, whole ? integer : 0);
}

static int on_text(void *context, const unsigned char *text, size_t length) {
    Stream *stream = context;
    copy_text(stream->text, sizeof stream->text, text, length);
    return emit(stream, JSON_TEXT, 0);
}

static int on_key(void *context, const unsigned char *key, size_t length) {
    Stream *stream = context;
    copy_text(stream->key, sizeof stream->key, key, length);
    if (stream->depth == 1) {
        copy_text(stream->section, sizeof stream->section, key, length);
    }
    return true;
}

static int begin(Stream *stream, JsonKind kind) {
    if (stream->depth == MOST_DEPTH) {
        return FAIL(stream->error, "brackets are nested over the limit of %d deep", MOST_DEPTH);
    }
    const int ok = emit(stream, kind, 0);
    stream->depth++;
    return ok;
}

static int on_object(void *stream) {
    return begin(stream, JSON_OBJECT);
}

static int on_array(void *stream) {
    return begin(stream, JSON_ARRAY);
}

static int on_end(void *context) {
    assert(((Stream *)context)->depth > 0);
    Stream *stream = context;
    stream->depth--;
    return emit(stream, JSON_END, 0);
}

static const yajl_callbacks callbacks = {
    .yajl_null = on_null,
    .yajl_boolean = on_flag,
    .yajl_number = on_number,
    .yajl_string = on_text,
    .yajl_start_map = on_object,
    .yajl_map_key = on_key,
    .yajl_end_map = on_end,
    .yajl_start_array = on_array,
    .yajl_end_array = on_end,
};

static size_t bom_length(const Input *input) {
    const size_t length = strlen(TEXT_BYTE_ORDER_MARK);
    return input->head_size >= length && !memcmp(input->head, TEXT_BYTE_ORDER_MARK, length) ? length
                                                                                            : 0;
}

// Whether JSON begins at this offset. It checks two characters, since the title of a drawing may
// begin with a bracket too.
static bool begins_at(const Input *input, size_t at) {
    char first[3] = "";
    for (size_t found = 0; at < input->head_size && found < 2; at++) {
        if (!input->head[at] || !strchr(" \t\r\n", input->head[at])) {
            first[found++] = (char)input->head[at];
        }
    }
    return (first[0] == '{' || first[0] == '[') && first[1] && strchr("\"{}[/", first[1]);
}

// The offset at which the JSON begins, after any title lines; `head_size` if there is no JSON.
static size_t find_beginning(const Input *input) {
    size_t at = bom_length(input);
    for (int32_t titles = 0; !begins_at(input, at); titles++) {
        const uint8_t *line_end = memchr(&input->head[at], '\n', input->head_size - at);
        if (!line_end || titles == MOST_TITLE_LINES) {
            return input->head_size;
        }
        at = (size_t)(line_end + 1 - input->head);
    }
    return at;
}

bool json_stream_recognise(const Input *input) {
    return find_beginning(input) < input->head_size;
}

static void count_position(Stream *stream, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        stream->line += bytes[i] == '\n';
        stream->column = bytes[i] == '\n' ? 0 : stream->column + 1;
    }
}

static bool check_status(yajl_handle parser, yajl_status status, Error *error) {
    if (status == yajl_status_error) {
        const char *cause = (const char *)yajl_get_error(parser, false, NULL, 0);
        FAIL(error, "this is not valid JSON (%.*s)", (int)strcspn(cause, "\n"), cause);
    }
    return status == yajl_status_ok;
}

static bool parse(Stream *stream, yajl_handle parser, Input *input, Error *error) {
    uint8_t block[BLOCK_SIZE];
    input_read(input, block, bom_length(input));
    count_position(stream, block,
                   input_read(input, block, find_beginning(input) - bom_length(input)));
    for (size_t size = sizeof block; size == sizeof block;) {
        size = input_read(input, block, sizeof block);
        stream->bytes_since_value += size;
        const yajl_status status = yajl_parse(parser, block, size);
        const size_t consumed = yajl_get_bytes_consumed(parser);
        count_position(stream, block, consumed < size ? consumed : size);
        if (!check_status(parser, status, error)) {
            return false;
        }
        if (stream->bytes_since_value > LONGEST_VALUE) {
            return FAIL(error, "one value is over the limit of 1 MiB");
        }
    }
    return stream->depth == 0 ? check_status(parser, yajl_complete_parse(parser), error)
                              : FAIL(error, "it ends with a bracket open; is the file cut short?");
}

static bool parse_with(YajlAllocator *allocator, Stream *stream, Input *input, Error *error) {
    if (setjmp(allocator->out_of_memory)) {
        return FAIL_NO_MEMORY(error);
    }
    yajl_alloc_funcs functions = yajl_allocator_functions(allocator);
    yajl_handle parser = yajl_alloc(&callbacks, &functions, stream);
    // Strings that no reader uses may be in any encoding, so they are not validated.
    yajl_config(parser, yajl_dont_validate_strings, 1);
    yajl_config(parser, yajl_allow_comments, 1);
    return parse(stream, parser, input, error);
}

bool json_stream_read(Input *input, JsonListener *listener, void *context, Error *error) {
    Stream stream = {.listener = listener, .context = context, .error = error};
    YajlAllocator allocator = {.blocks = {NULL}};
    const bool ok = parse_with(&allocator, &stream, input, error);
    yajl_allocator_free_all(&allocator);
    return input_check(input, error) &&
           (ok || FAIL_AGAIN(error, "%s:%" PRId64 ":%" PRId64 ": %s", input->name, stream.line + 1,
                             max_i64(stream.column, 1), error->message));
}
