// Questions about paths, and the files under a folder.
#pragma once

#include "base/disk.h"
#include "base/error.h"

// Whether it is "-", which stands for standard input or output.
bool path_is_standard(const char *path);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_same_file(const char *a, const char *b);

// Whether it is relative, and never goes up a folder.
bool path_stays_inside(const char *path);

// The part after the last separator.
const char *path_name(const char *path);

// The part of the name after its last dot, or "".
const char *path_extension(const char *path);

// The one name that all spellings of a path share, even before its file exists. It follows links,
// as writing to `path` would. A path whose folder is missing is copied as it is.
void path_canonical(const char *path, char *buffer, size_t size);

// Makes the folders that must exist before `path` can be written.
bool path_make_parents(const char *path, Error *error);

// A new hidden name beside `neighbour`, or in the system's temporary folder if that is NULL.
void path_temporary(const char *neighbour, char path[LONGEST_PATH]);

// Replaces whatever is at `to`.
bool path_rename(const char *from, const char *to, Error *error);
void path_remove(const char *path);

typedef struct {
    char **paths;
    size_t count;
    size_t capacity;
} PathList;

// Adds the regular files under `folder`, at any depth, sorted. Hidden names are passed over.
bool path_list_folder(PathList *list, const char *folder, Error *error);
bool path_list_add(PathList *list, const char *path, Error *error);
void path_list_destroy(PathList *list);
