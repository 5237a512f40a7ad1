// The one name that all spellings of a path share, even before its file exists.
#pragma once

#include "base/common.h"

// Follows links, as writing to `path` would. A path whose folder is missing is copied as it is.
void real_path(const char *path, char *buffer, size_t size);
