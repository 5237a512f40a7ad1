// Things that the user should hear about although nothing failed. The library never prints.
#pragma once

#include "base/common.h"

enum { MOST_NOTES = 4 };

typedef struct {
    char lines[MOST_NOTES][256];
    size_t count;
} Notes;

PRINTF_LIKE(2) void notes_add(Notes *notes, const char *format, ...);
