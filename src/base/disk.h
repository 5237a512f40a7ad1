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
    uint64_t volume, number; // together, the same for all names of one file
} DiskEntry;

// Follows links.
DiskEntry disk_look_up(const char *path);
DiskEntry disk_look_up_stream(FILE *stream);
bool disk_is_link(const char *path);

// Rewrites a path so that spellings which this system takes for one name are equal.
void disk_normalise(char *path);

// The full path of something that exists, with no links in it.
bool disk_resolve(const char *path, char real[LONGEST_PATH]);

// In bytes, on the disk that holds `path`, or standard output if it is NULL. Infinite if unknown.
double disk_room(const char *path);
const char *disk_temporary_folder(char buffer[LONGEST_PATH]);

bool disk_make_folder(const char *path);

// In one step, even if `to` exists.
bool disk_move(const char *from, const char *to);

// These two make a file to write and read, and fail if the path is taken. The first gives it the
// permissions of `older`, which may be NULL. The second's file is gone once nobody has it open.
FILE *disk_create(const char *path, const char *older);
FILE *disk_create_fleeting(const char *path);

// From any thread, past the stream's buffer. They return how many bytes they moved, or -1.
int64_t disk_read_at(FILE *stream, uint64_t offset, void *bytes, size_t size);
int64_t disk_write_at(FILE *stream, uint64_t offset, const void *bytes, size_t size);

bool disk_is_terminal(FILE *stream);
