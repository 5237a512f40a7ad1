// Shaders and the icon, built into the program so that it runs from any folder.
#pragma once

#include "base/embedded.h"

extern const Embedded embedded_files[];

// By its file name, which must be one that was embedded.
const Embedded *embedded_find(const char *name);
