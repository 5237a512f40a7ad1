// Keeps a command from writing over a file that it reads, or from writing two outputs to one file.
// Files are compared by identity rather than by name, so links and redirections are caught too.
#pragma once

#include "base/error.h"

typedef struct {
    void *files; // a tree, for tsearch()
} FileGuard;

// "-" is standard input. `noun` says what the file is, as in "the mask", and must outlive the
// guard.
bool file_guard_add_input(FileGuard *guard, const char *path, const char *noun, Error *error);

// Adds a file from a folder of mazes. It may be overwritten if it holds no maze, as with an earlier
// result.
bool file_guard_add_possible_maze(FileGuard *guard, const char *path, Error *error);

// Call once for each output, before writing it and after making its folder. "-" is standard output.
bool file_guard_claim(FileGuard *guard, const char *path, Error *error);

void file_guard_destroy(FileGuard *guard);
