// Writing a file whole or not at all: bytes go to a temporary file, renamed on success.
#pragma once

#include "base/error.h"

typedef struct Output Output;

// "-" is standard output. That, devices and pipes are written in place.
Output *output_open(const char *path, Error *error);

// After a failure, later writes do nothing and output_close() names the cause.
void output_write(Output *output, const void *bytes, size_t size);
PRINTF_LIKE(2) void output_print(Output *output, const char *format, ...);
bool output_failed(const Output *output);
bool output_is_terminal(const Output *output);

// The temporary file that is being written, or "" for a stream.
const char *output_temporary_path(const Output *output);

// Where the file will end up, or NULL for a stream. The next two functions need a file: they are
// for formats that go back to fill in what they wrote. `whence` is as for fseek().
const char *output_file_path(const Output *output);
int64_t output_seek(Output *output, int64_t offset, int whence);
size_t output_read_back(Output *output, void *bytes, size_t size);

// Fails if `path` is on a disk that is known to have less than `bytes` free.
bool output_check_space(const char *path, double bytes, Error *error);

// Puts the file in place if `complete` and every write succeeded; else an older file stays as it
// was. `error` is left alone when the only fault is the caller's own `complete` being false.
bool output_close(Output *output, bool complete, Error *error);
