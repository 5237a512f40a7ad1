#include "base/output.h"

#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Output {
    FILE *stream;
    int cause; // errno of the first failure
    char name[LONGEST_PATH];
    char target[LONGEST_PATH];
    char temporary[LONGEST_PATH]; // empty when writing in place
};

static FILE *open_stream(Output *output, const char *path) {
    const EntryKind older = disk_look_up(path).kind;
    const bool exists = older != ENTRY_MISSING;
    if (exists && older != ENTRY_FILE) {
        return fopen(path, "wb");
    }
    // A rename would get round a write protection, and would replace a link rather than its file.
    if (exists ? access(path, W_OK) != 0 || !disk_resolve(path, output->target) : errno != ENOENT) {
        return NULL;
    }
    if (!exists) {
        snprintf(output->target, sizeof output->target, "%s", path);
    }
    path_temporary(output->target, output->temporary);
    return disk_create(output->temporary, exists ? path : NULL);
}

Output *output_open(const char *path, Error *error) {
    Output *output = calloc(1, sizeof *output);
    if (!output) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    const bool standard = path_is_standard(path);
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
    return disk_is_terminal(output->stream);
}

const char *output_temporary_path(const Output *output) {
    return output->temporary;
}

const char *output_file_path(const Output *output) {
    return output->temporary[0] ? output->target : NULL;
}

int64_t output_seek(Output *output, int64_t offset, int whence) {
    assert(output_file_path(output));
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

// The free bytes where `path` would be written. Infinite for a stream, or if unknown.
static double free_bytes_for(const char *path) {
    if (path_is_standard(path)) {
        return disk_free_bytes(NULL);
    }
    char folder[LONGEST_PATH];
    snprintf(folder, sizeof folder, "%.*s.", (int)(path_name(path) - path), path);
    const EntryKind kind = disk_look_up(path).kind;
    return kind == ENTRY_MISSING ? disk_free_bytes(folder)
           : kind == ENTRY_FILE  ? disk_free_bytes(path)
                                 : HUGE_VAL;
}

bool output_check_space(const char *path, double bytes, Error *error) {
    const double free_bytes = free_bytes_for(path);
    return bytes <= free_bytes ||
           FAIL(error, "%s: it would take about %s, and its disk has %s free",
                path_is_standard(path) ? "standard output" : path, text_bytes(bytes).text,
                text_bytes(free_bytes).text);
}

bool output_close(Output *output, bool complete, Error *error) {
    check(output, (output->stream == stdout ? fflush(stdout) : fclose(output->stream)) == 0);
    if (output->temporary[0]) {
        if (complete && !output->cause) {
            check(output, disk_move(output->temporary, output->target));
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
