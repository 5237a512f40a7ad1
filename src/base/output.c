#include "base/output.h"

#include "base/path.h"
#include "base/random.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

struct Output {
    FILE *stream;
    int cause; // errno of the first failure
    char name[PATH_MAX];
    char target[PATH_MAX];
    char temporary[PATH_MAX + 32]; // empty when writing in place
};

static FILE *open_stream(Output *output, const char *path) {
    struct stat older;
    const bool exists = stat(path, &older) == 0;
    if (exists && !S_ISREG(older.st_mode)) {
        return fopen(path, "wb");
    }
    // A rename would get round a write protection, and would replace a link rather than its file.
    if (exists ? access(path, W_OK) != 0 || !realpath(path, output->target) : errno != ENOENT) {
        return NULL;
    }
    if (!exists) {
        snprintf(output->target, sizeof output->target, "%s", path);
    }
    const char *slash = strrchr(output->target, '/');
    snprintf(output->temporary, sizeof output->temporary, "%.*s.mazewalk-%" PRIu64 ".tmp",
             slash ? (int)(slash + 1 - output->target) : 0, output->target, random_fresh_seed());
    FILE *stream = fopen(output->temporary, "w+bx");
    if (stream && exists) {
        fchmod(fileno(stream), older.st_mode & 0777);
    }
    return stream;
}

Output *output_open(const char *path, Error *error) {
    Output *output = calloc(1, sizeof *output);
    if (!output) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    const bool standard = strcmp(path, "-") == 0;
    snprintf(output->name, sizeof output->name, "%s", standard ? "standard output" : path);
    output->stream = standard ? stdout : open_stream(output, path);
    if (!output->stream) {
        FAIL(error, "%s: cannot write it: %s", path, strerror(errno));
        free(output);
        return NULL;
    }
    return output;
}

static void check(Output *output, bool succeeded) {
    if (!succeeded && !output->cause) {
        output->cause = errno ? errno : EIO;
    }
}

void output_write(Output *output, const void *bytes, size_t size) {
    check(output, output->cause || fwrite(bytes, 1, size, output->stream) == size);
}

void output_print(Output *output, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    check(output, output->cause || vfprintf(output->stream, format, arguments) >= 0);
    va_end(arguments);
}

bool output_failed(const Output *output) {
    return output->cause != 0;
}

bool output_is_terminal(const Output *output) {
    return isatty(fileno(output->stream));
}

const char *output_file_path(const Output *output) {
    return output->temporary[0] ? output->target : NULL;
}

int64_t output_seek(Output *output, int64_t offset, int whence) {
    check(output, fseeko(output->stream, offset, whence) == 0);
    return output->cause ? -1 : ftello(output->stream);
}

size_t output_read_back(Output *output, void *bytes, size_t size) {
    // The stream must be positioned between reading and writing, either way round.
    output_seek(output, 0, SEEK_CUR);
    const size_t count = fread(bytes, 1, size, output->stream);
    output_seek(output, 0, SEEK_CUR);
    return count;
}

// Infinite for a stream, or if nobody can say.
static double room_for(const char *path) {
    struct stat status;
    struct statvfs disk;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(path_name(path) - path), path);
    const bool standard = strcmp(path, "-") == 0;
    const bool exists = (standard ? fstat(STDOUT_FILENO, &status) : stat(path, &status)) == 0;
    if ((exists && !S_ISREG(status.st_mode)) ||
        (standard ? fstatvfs(STDOUT_FILENO, &disk) : statvfs(exists ? path : folder, &disk)) != 0 ||
        disk.f_blocks == 0) {
        return INFINITY;
    }
    return (double)disk.f_bavail * (double)disk.f_frsize;
}

bool output_check_room(const char *path, double bytes, Error *error) {
    const double room = room_for(path);
    return bytes <= room || FAIL(error, "%s: it would take about %s, and its disk has %s free",
                                 strcmp(path, "-") == 0 ? "standard output" : path,
                                 text_bytes(bytes).text, text_bytes(room).text);
}

bool output_close(Output *output, bool complete, Error *error) {
    check(output, (output->stream == stdout ? fflush(stdout) : fclose(output->stream)) == 0);
    if (output->temporary[0]) {
        if (complete && !output->cause) {
            check(output, rename(output->temporary, output->target) == 0);
        }
        if (!complete || output->cause) {
            remove(output->temporary);
        }
    }
    if (output->cause) {
        complete = FAIL(error, "%s: cannot write it: %s", output->name, strerror(output->cause));
    }
    free(output);
    return complete;
}
