// Errors are values: a function that fails fills in the caller's Error and returns false or NULL.
#pragma once

#include "base/common.h"

enum { ERROR_MESSAGE_SIZE = 1024 };

typedef enum {
    ERROR_FAILED,
    ERROR_NOT_A_MAZE, // plainly some other kind of file, which a batch may skip
    ERROR_STOPPED,    // the caller's own callback asked for it
    ERROR_NO_MEMORY,
    ERROR_MISUSE, // a program gave the library something that its header does not allow
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[ERROR_MESSAGE_SIZE]; // one line: what, where, and what to do
} Error;

PRINTF_LIKE(3) void error_format(Error *error, ErrorKind kind, const char *format, ...);

// Always false, so that `return FAIL(error, ...)` reports and leaves in one statement.
#define FAIL_AS(error, kind, ...) (error_format(error, kind, __VA_ARGS__), error_result())
#define FAIL(error, ...) FAIL_AS(error, ERROR_FAILED, __VA_ARGS__)
#define FAIL_STOPPED(error) FAIL_AS(error, ERROR_STOPPED, "stopped")
#define FAIL_NO_MEMORY(error) FAIL_AS(error, ERROR_NO_MEMORY, "out of memory")

// For a fuller message that quotes the old one. The kind stays.
#define FAIL_AGAIN(error, ...) FAIL_AS(error, (error)->kind, __VA_ARGS__)

// Other libraries report a lack of memory in their own words, or as a damaged file. Call these two
// before and after such a library: they turn a failure with ENOMEM into ERROR_NO_MEMORY.
void error_watch_memory(void);
bool error_blame_memory(bool ok, Error *error); // returns `ok`

static inline bool error_result(void) {
    return false;
}
