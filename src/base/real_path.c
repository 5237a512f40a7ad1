#include "base/real_path.h"

#include "base/path.h"

#include <stdio.h>

void real_path(const char *path, char *buffer, size_t size) {
    const char *name = path_name(path);
    char folder[LONGEST_PATH];
    char real[LONGEST_PATH];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    if (disk_resolve(path, real)) {
        snprintf(buffer, size, "%s", real);
    } else if (disk_resolve(folder, real)) {
        snprintf(buffer, size, "%s/%s", real, name);
    } else {
        snprintf(buffer, size, "%s", path);
    }
    disk_normalise(buffer);
}
