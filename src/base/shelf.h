// Bytes on a disk that any thread can read at any offset: a file that was opened for input, or a
// nameless one for what memory cannot hold.
#pragma once

#include "base/input.h"

typedef struct {
    FILE *stream; // NULL when there is none
    uint64_t size;
} Shelf;

// An empty one, on the same disk as `neighbour`, which may be NULL. Nothing is left of it once it
// is closed, or the process has ended.
bool shelf_create(Shelf *shelf, const char *neighbour, Error *error);

// The whole of an input that has not been read from. A pipe is copied to the disk first.
bool shelf_from_input(Shelf *shelf, Input *input, Error *error);
void shelf_close(Shelf *shelf);

bool shelf_append(Shelf *shelf, const void *bytes, size_t size, Error *error);
bool shelf_read(const Shelf *shelf, uint64_t offset, void *bytes, size_t size, Error *error);
