// A file that any thread can read at any offset: either an input, or a nameless temporary file for
// data that memory cannot hold.
#pragma once

#include "base/input.h"

typedef struct {
    FILE *stream; // NULL when there is none
    uint64_t size;
} SeekableFile;

// Creates an empty temporary file on the same disk as `neighbour`, which may be NULL. It is deleted
// when it is closed, or when the process ends.
bool seekable_create(SeekableFile *file, const char *neighbour, Error *error);

// Opens the whole of an input that has not been read from. A pipe is copied to the disk first.
bool seekable_from_input(SeekableFile *file, Input *input, Error *error);
void seekable_close(SeekableFile *file);

bool seekable_append(SeekableFile *file, const void *bytes, size_t size, Error *error);
bool seekable_read(const SeekableFile *file, uint64_t offset, void *bytes, size_t size,
                   Error *error);
