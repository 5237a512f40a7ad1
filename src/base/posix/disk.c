#include "base/disk.h"

#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

_Static_assert(LONGEST_PATH >= PATH_MAX, "realpath() may fill PATH_MAX bytes");

const char disk_separators[] = "/";

bool disk_is_rooted(const char *path) {
    return path[0] == '/';
}

static DiskEntry entry_of(const struct stat *status) {
    const EntryKind kind = S_ISREG(status->st_mode)   ? ENTRY_FILE
                           : S_ISDIR(status->st_mode) ? ENTRY_FOLDER
                                                      : ENTRY_STREAM;
    return (DiskEntry){kind, status->st_dev, status->st_ino};
}

DiskEntry disk_look_up(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? entry_of(&status) : (DiskEntry){.kind = ENTRY_MISSING};
}

DiskEntry disk_look_up_stream(FILE *stream) {
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? entry_of(&status)
                                               : (DiskEntry){.kind = ENTRY_MISSING};
}

// NOLINTNEXTLINE(readability-non-const-parameter): other systems change it
void disk_normalise(char *path) {
    (void)path;
}

bool disk_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool disk_resolve(const char *path, char real[LONGEST_PATH]) {
    return realpath(path, real) != NULL;
}

double disk_free_bytes(const char *path) {
    struct stat status;
    struct statvfs disk;
    const bool known = path ? statvfs(path, &disk) == 0
                            : fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) &&
                                  fstatvfs(STDOUT_FILENO, &disk) == 0;
    return known && disk.f_blocks > 0 ? (double)disk.f_bavail * (double)disk.f_frsize : HUGE_VAL;
}

const char *disk_temporary_folder(char buffer[LONGEST_PATH]) {
    const char *chosen = getenv("TMPDIR");
    snprintf(buffer, LONGEST_PATH, "%s/", chosen && *chosen ? chosen : "/tmp");
    return buffer;
}

bool disk_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool disk_move(const char *from, const char *to) {
    return rename(from, to) == 0;
}

FILE *disk_create(const char *path, const char *older) {
    struct stat status;
    FILE *stream = fopen(path, "w+bx");
    if (stream && older && stat(older, &status) == 0) {
        fchmod(fileno(stream), status.st_mode & 0777);
    }
    return stream;
}

FILE *disk_create_temporary(const char *path) {
    const int descriptor = open(path, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (descriptor < 0) {
        return NULL;
    }
    unlink(path);
    FILE *stream = fdopen(descriptor, "w+b");
    if (!stream) {
        close(descriptor);
    }
    return stream;
}

int64_t disk_read_at(FILE *stream, uint64_t offset, void *bytes, size_t size) {
    return pread(fileno(stream), bytes, size, (off_t)offset);
}

int64_t disk_write_at(FILE *stream, uint64_t offset, const void *bytes, size_t size) {
    return pwrite(fileno(stream), bytes, size, (off_t)offset);
}

bool disk_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}
