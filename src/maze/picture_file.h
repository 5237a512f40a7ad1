// The bytes of the picture that a maze was read from, still encoded. Sources share them.
#pragma once

#include "base/common.h"

#include <stdatomic.h>

enum { MOST_PICTURE_FILE_BYTES = 1 << 26 }; // a larger picture is not kept

typedef struct {
    atomic_int references;
    uint8_t *bytes;
    size_t size;
} PictureFile;

// Takes over `bytes`, which came from malloc(), even if it fails. NULL means out of memory.
PictureFile *picture_file_create(void *bytes, size_t size);

// Both accept NULL.
PictureFile *picture_file_retain(PictureFile *file);
void picture_file_release(PictureFile *file);
