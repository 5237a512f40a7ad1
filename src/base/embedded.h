// A file that is built into the program. cmake/embed.cmake writes tables of them, each of which
// ends with an entry that has no name.
#pragma once

#include "base/common.h"

typedef struct {
    const char *name;
    const uint8_t *bytes; // followed by a NUL, so a shader is a string
    size_t size;
} Embedded;
