// Reads a maze of any shape from a photo, a scan or an untidy drawing.
#pragma once

#include "formats/maze_file.h"
#include "formats/picture_reading/photo/photo.h"

typedef struct {
    const char *refusal;    // why there is no maze, as a clause; NULL if there is one
    bool is_something_else; // rather than a maze that cannot be made out
    bool has_plain_ends;
} PhotoVerdict;

// `file` must have its options, and the size of its picture. Fails only for want of memory.
bool photo_read(const Photo *photo, MazeFile *file, PhotoVerdict *verdict, Error *error);
