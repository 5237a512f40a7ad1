// Things that the user should hear about although nothing failed. The library never prints.
#pragma once

#include "base/common.h"

typedef struct {
    char lines[4][256];
    size_t count;
} Notes;

PRINTF_LIKE(2) void notes_add(Notes *notes, const char *format, ...);
