// Where a user's own files belong.
#pragma once

#include "base/error.h"

typedef enum { FOLDER_SETTINGS, FOLDER_DATA, FOLDER_PICTURES } Folder;

typedef struct {
    char text[1024];
} FilePath;

// The path for a file of mazewalk's. Its folder may not exist yet.
bool folder_path(Folder folder, const char *name, FilePath *path, Error *error);

// A path that does not exist yet: `stem` and `ending`, with a number between them if necessary.
FilePath folder_unused_path(const char *stem, const char *ending);
