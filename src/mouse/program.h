// The program that drives a mouse, as an interface. Only the command line implements it, so nothing
// in the game, the page or the library is able to start one.
#pragma once

#include "base/text.h"

typedef struct Program Program;

typedef enum { HEARD_NOTHING, HEARD_OUTPUT, HEARD_ERRORS, HEARD_END } HeardKind;

typedef struct {
    HeardKind kind;
    size_t size; // of its output or errors
    // At its end, which comes after all that it wrote: what went wrong, such as "exited with status
    // 1". Empty if nothing did.
    char failure[96];
} Heard;

typedef struct {
    // `environment` holds "NAME=value" strings to add to our own, and ends in NULL.
    Program *(*start)(const char *const *words, const char *const *environment, Error *error);

    // Waits up to `seconds` for it to write something, or to end.
    Heard (*read)(Program *program, char *bytes, size_t size, double seconds);

    // Returns how many bytes it had room for, without waiting.
    size_t (*write)(Program *program, const char *bytes, size_t size);

    // Ends it and everything that it started, and frees it.
    void (*stop)(Program *program);
} ProgramMethods;
