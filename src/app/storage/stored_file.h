// A versioned JSON file that mazewalk stores for the player. One that is damaged is never written
// over: it is set aside under another name.
#pragma once

#include "base/folders.h"
#include "base/path.h"
#include "maze/grid.h"

#include <yajl/yajl_tree.h>

enum { STORED_FILE_VERSION = 1 };

typedef enum {
    FILE_ABSENT,
    FILE_READ,
    FILE_SET_ASIDE,  // for these two, the error says what happened
    FILE_LEFT_ALONE, // it is a later mazewalk's, or it cannot be read or moved
} FileState;

static inline bool file_state_is_fault(FileState state) {
    return state == FILE_SET_ASIDE || state == FILE_LEFT_ALONE;
}

// Reads the file's top-level object. Failing means that the file is damaged.
typedef bool StoredFileReader(yajl_val object, void *into, Error *error);

// Read a file before writing it, to learn whether that may be done.
FileState stored_file_read(const char *path, StoredFileReader *read, void *into, Error *error);

// `error` comes in with the cause.
FileState stored_file_set_aside(const char *path, Error *error);

// Adds the files of a folder among the player's data. One that does not exist has none.
bool stored_file_list(const char *folder, PathList *files, Error *error);

// NULL unless `object` has such a member, of that type.
yajl_val json_member(yajl_val object, const char *name, yajl_type type);

// Fails, naming a member that the file must have.
bool json_lacks(const char *name, Error *error);

// NAN unless the member is a number from `least` to `most`. The second fails in that case.
double json_number(yajl_val object, const char *name, double least, double most);
bool json_read_number(yajl_val object, const char *name, double least, double most, double *number,
                      Error *error);

// False unless `pair`, which may be NULL, is [x, y] within the largest maze.
bool json_to_cell(yajl_val pair, Cell *cell);
