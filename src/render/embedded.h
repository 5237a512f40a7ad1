// Shaders, textures and the font, built into the program so that it runs from any folder.
#pragma once

#include "base/common.h"

typedef struct {
    const char *name;
    const uint8_t *bytes; // followed by a NUL, so a shader is a string
    size_t size;
} Embedded;

// Written by cmake/embed.cmake. It ends with an entry that has no name.
extern const Embedded embedded_files[];

// By its file name, which must be one that was embedded.
const Embedded *embedded_find(const char *name);
