// The calls about files that differ between systems. Those that fail set errno.
#pragma once

#include "base/common.h"

#include <stdio.h>

enum { LONGEST_PATH = 4096 };

// The characters that can end a folder's name in a path. A slash always does.
extern const char disk_separators[];

// Whether a path means the same from every working folder.
bool disk_is_rooted(const char *path);

typedef enum { ENTRY_MISSING, ENTRY_FILE, ENTRY_FOLDER, ENTRY_STREAM } EntryKind;

typedef struct {
    EntryKind kind;
    uint64_t volume, number; // these identify a file, whichever of its names was used
} DiskEntry;

// Follows links.
DiskEntry disk_look_up(const char *path);
DiskEntry disk_look_up_stream(FILE *stream);
bool disk_is_link(const char *path);

// Rewrites a path so that spellings that this system treats as the same name compare equal.
void disk_normalise(char *path);

// The full path of something that exists, with no links in it.
bool disk_resolve(const char *path, char real[LONGEST_PATH]);

// Free space on the disk that holds `path`, or standard output if it is NULL. Infinite if unknown.
double disk_free_bytes(const char *path);
const char *disk_temporary_folder(char buffer[LONGEST_PATH]);

bool disk_make_folder(const char *path);

// Renames atomically, replacing `to` if it exists.
bool disk_move(const char *from, const char *to);

// These two create a file for writing and reading, and fail if the path exists. The first copies
// the permissions of `older`, which may be NULL. The second's file is deleted when it is closed.
FILE *disk_create(const char *path, const char *older);
FILE *disk_create_temporary(const char *path);

// Thread-safe, and they bypass the stream's buffer. They return how many bytes they moved, or -1.
int64_t disk_read_at(FILE *stream, uint64_t offset, void *bytes, size_t size);
int64_t disk_write_at(FILE *stream, uint64_t offset, const void *bytes, size_t size);

bool disk_is_terminal(FILE *stream);
