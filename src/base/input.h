// Reading a file or standard input. The first bytes are read ahead into `head`, so that a format
// can be detected even when the stream cannot be rewound.
#pragma once

#include "base/error.h"
#include "base/progress.h"

#include <stdio.h>

typedef struct {
    const char *name; // for messages
    FILE *stream;
    uint8_t head[4096];
    size_t head_size;
    size_t head_taken; // by input_read()

    Progress progress; // may be set once it is open; a pipe, whose size is unknown, stays at 0
    size_t unreported; // bytes read since the last progress report
    bool stopped;

    uint8_t *kept; // what has been read after the head, since input_keep()
    size_t kept_size, kept_capacity, kept_limit, kept_taken;
} Input;

// "-" is standard input.
bool input_open(Input *input, const char *path, Error *error);
void input_close(Input *input);

// Reads on, beginning with the bytes in `head`. Fewer than `size` means the end of the input, or a
// read error or a cancellation, which input_check() then reports.
size_t input_read(Input *input, void *bytes, size_t size);
bool input_check(const Input *input, Error *error);

// Keeps what is read from the beginning, up to `limit` bytes, because a pipe cannot seek.
// input_rewind() then gives it again, and is false if it was more than that.
void input_keep(Input *input, size_t limit);
bool input_rewind(Input *input);

// The whole content with a NUL after it, for the caller to free. Refuses more than `limit` bytes.
char *input_read_all(Input *input, size_t limit, size_t *size, Error *error);
