// Gathers lines from bytes that arrive in pieces of any size.
#pragma once

#include "base/common.h"

enum { LONGEST_PROGRAM_LINE = 4000 };

// All zeroes is an empty one.
typedef struct {
    char text[LONGEST_PROGRAM_LINE + 1]; // the line, once it is complete; the rest of one is lost
    size_t length;                       // of one that is not yet
} LineBuffer;

// Takes bytes up to the next line feed, and is true if there was one. Carriage returns are dropped,
// and a NUL becomes another control character, so that it cannot cut the line short.
static inline bool line_buffer_take(LineBuffer *line, const char **cursor, const char *end) {
    while (*cursor < end) {
        const char byte = *(*cursor)++;
        if (byte == '\n') {
            line->text[line->length] = '\0';
            line->length = 0;
            return true;
        }
        if (byte != '\r' && line->length < LONGEST_PROGRAM_LINE) {
            line->text[line->length++] = (char)(byte ? byte : '\x7f');
        }
    }
    return false;
}
