#include "maze/picture_file.h"

#include <stdlib.h>

PictureFile *picture_file_create(void *bytes, size_t size) {
    PictureFile *file = malloc(sizeof *file);
    if (!file) {
        free(bytes);
        return NULL;
    }
    atomic_init(&file->references, 1);
    file->bytes = bytes;
    file->size = size;
    return file;
}

PictureFile *picture_file_retain(PictureFile *file) {
    if (file) {
        atomic_fetch_add(&file->references, 1);
    }
    return file;
}

void picture_file_release(PictureFile *file) {
    if (file && atomic_fetch_sub(&file->references, 1) == 1) {
        free(file->bytes);
        free(file);
    }
}
