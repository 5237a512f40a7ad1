// Small pieces of text handling: numbers, names from a table, and UTF-8.
#pragma once

#include "base/error.h"

enum { TEXT_REPLACEMENT = 0xFFFD };

#define TEXT_BYTE_ORDER_MARK "\xEF\xBB\xBF"

// Adds to the string in `buffer`, cutting off what does not fit.
PRINTF_LIKE(3) void text_append(char *buffer, size_t size, const char *format, ...);

// The `take` functions move the cursor past what they match, and leave it alone otherwise.
bool text_take(const char **cursor, const char *word); // ignores letter case
bool text_take_number(const char **cursor, uint64_t most, uint64_t *number);

// Takes up to `count` signed numbers, with spaces, tabs, a comma or a semicolon between them, and
// returns how many there were. 3.0 and 0.3e1 are read as 3. None may be beyond ±`furthest`.
size_t text_take_integers(const char **cursor, int64_t furthest, int64_t *numbers, size_t count);

// Decodes one character. A byte that is not UTF-8 gives TEXT_REPLACEMENT.
uint32_t text_take_character(const char **cursor, const char *end);

// Copies `text` as valid UTF-8, for JSON. Without `keep_controls` it is safe for a terminal too.
void text_clean(char *buffer, size_t size, const char *text, bool keep_controls);

typedef struct {
    char text[32];
} ShortText;

ShortText text_grouped(uint64_t number);                   // 1,234,567
ShortText text_duration(double seconds, bool with_tenths); // 1:05.3
ShortText text_bytes(double bytes);                        // 1.5 GiB

// Any array whose entries begin with their name: `const char *` alone, or as a first member.
typedef struct {
    const void *entries;
    size_t count;
    size_t entry_size;
} NameTable;

#define NAME_TABLE(array) ((NameTable){array, COUNT_OF(array), sizeof((array)[0])})

const char *names_at(NameTable table, size_t index);
void names_append(NameTable table, char *buffer, size_t size);

// Ignores letter case. The error calls the thing a `noun`, and lists the known names.
bool names_find(NameTable table, const char *noun, const char *name, size_t *index, Error *error);
