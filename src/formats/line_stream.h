// Reads a text file of short records a line at a time, however long the file. It drops blank lines,
// a byte-order mark, line endings of any kind, the space round a line, and a spreadsheet's quotes
// and empty rows.
#pragma once

#include "base/input.h"

// This many lines of title or column headings may come before the first record.
enum { MOST_TITLE_LINES = 3 };

typedef struct {
    Input *input;     // NULL when only its head is being looked at
    const char *name; // for messages
    const char *text; // the current line
    int64_t number;   // of that line, from 1
    bool failed;
    bool splits_lists; // a long line then comes in pieces, each ending at a closing bracket

    bool is_split; // the current line has another piece
    char line[4096];
    uint8_t block[sizeof(((Input *)NULL)->head)];
    size_t block_size, block_taken;
    uint8_t last_byte;
} LineStream;

void line_stream_open(LineStream *stream, Input *input);

// Reads only the input's first bytes, without consuming them, to recognise a format. The last line
// may be cut short.
void line_stream_open_head(LineStream *stream, const Input *input);

// False at the end, or after a fault, which also sets `failed`.
bool line_stream_next(LineStream *stream, Error *error);

// Whether the current line, which did not parse as a record, may be skipped: it is a comment after
// a #, a Markdown fence, or a title before the first record. A line with a numeric field is a
// broken record.
bool line_stream_is_comment(const LineStream *stream, bool records_begun);

// Prefixes the message in `error` with the file's name and the line's number, and returns false.
bool line_stream_locate_error(const LineStream *stream, Error *error);

#define FAIL_AT_LINE(stream, error, ...)                                                           \
    (error_format(error, ERROR_FAILED, __VA_ARGS__), line_stream_locate_error(stream, error),      \
     error_result())
