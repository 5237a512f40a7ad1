#include "render/embedded.h"

#include <stdlib.h>
#include <string.h>

const Embedded *embedded_find(const char *name) {
    for (const Embedded *file = embedded_files; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    abort();
}
