#include "base/real_path.h"

#include "base/path.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

void real_path(const char *path, char *buffer, size_t size) {
    const char *name = path_name(path);
    char folder[PATH_MAX];
    char real[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    if (realpath(path, real)) {
        snprintf(buffer, size, "%s", real);
    } else if (realpath(folder, real)) {
        snprintf(buffer, size, "%s/%s", real, name);
    } else {
        snprintf(buffer, size, "%s", path);
    }
}
