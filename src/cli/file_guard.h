// Keeps a command from writing over a file that it reads, or from writing two outputs to one file.
// Files are known by what they are, not by how they were named: links and redirections count.
#pragma once

#include "base/error.h"

typedef struct {
    void *files; // a tree, for tsearch()
} FileGuard;

// "-" is standard input. `noun` says what the file is, as in "the mask", and must last.
bool file_guard_add_input(FileGuard *guard, const char *path, const char *noun, Error *error);

// A file in a folder of mazes. It may be written over if it holds none, such as an earlier result.
bool file_guard_add_possible_maze(FileGuard *guard, const char *path, Error *error);

// Call once for each output, before writing it and after making its folder. "-" is standard output.
bool file_guard_claim(FileGuard *guard, const char *path, Error *error);

void file_guard_destroy(FileGuard *guard);
