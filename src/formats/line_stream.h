// A text file of short records, a line at a time and at any length. Blank lines, a byte-order
// mark, line endings of any kind and the space round a line are taken off, as are a
// spreadsheet's quotes and empty rows.
#pragma once

#include "base/input.h"

// Formats of records allow this many lines of title or column headings before the first.
enum { MOST_TITLE_LINES = 3 };

typedef struct {
    Input *input;     // NULL when only its head is being looked at
    const char *name; // for messages
    const char *text; // the current line
    int64_t number;   // of that line, from 1
    bool failed;

    char line[4096];
    uint8_t block[sizeof(((Input *)NULL)->head)];
    size_t block_size, block_taken;
    uint8_t last_byte;
} LineStream;

void line_stream_open(LineStream *stream, Input *input);

// For recognising a format: it takes nothing from the input, and may end in the middle of a line.
void line_stream_open_head(LineStream *stream, const Input *input);

// False at the end, or after a fault, which also sets `failed`.
bool line_stream_next(LineStream *stream, Error *error);

// Whether a line that is no record may be passed over: a comment after a #, or a title before the
// first record. One with a number for a field is a broken record.
bool line_stream_is_comment(const LineStream *stream, bool records_begun);

// Always false. Puts the file's name and the line's number before the message in `error`.
bool line_stream_locate_error(const LineStream *stream, Error *error);

#define FAIL_AT_LINE(stream, error, ...)                                                           \
    (error_format(error, ERROR_FAILED, __VA_ARGS__), line_stream_locate_error(stream, error),      \
     error_result())
