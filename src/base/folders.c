#include "base/folders.h"

#include "base/path.h"

#include <inttypes.h>
#include <stdio.h>

FilePath folder_unused_path(const char *stem, const char *ending) {
    FilePath path;
    snprintf(path.text, sizeof path.text, "%.980s%s", stem, ending);
    for (uint32_t number = 2; path_exists(path.text); number++) {
        snprintf(path.text, sizeof path.text, "%.980s-%" PRIu32 "%s", stem, number, ending);
    }
    return path;
}
