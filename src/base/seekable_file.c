#include "base/seekable_file.h"

#include "base/path.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static FILE *stream_of(int descriptor, const char *mode) {
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (descriptor >= 0 && !stream) {
        close(descriptor);
    }
    return stream;
}

bool seekable_create(SeekableFile *file, const char *neighbour, Error *error) {
    char path[LONGEST_PATH];
    path_temporary(neighbour, path);
    *file = (SeekableFile){.stream = disk_create_temporary(path)};
    return file->stream || FAIL(error, "cannot make a temporary file: %s", strerror(errno));
}

static bool copy_input(SeekableFile *file, Input *input, Error *error) {
    uint8_t bytes[1 << 16];
    bool ok = seekable_create(file, NULL, error);
    for (size_t size = sizeof bytes; ok && size == sizeof bytes;) {
        size = input_read(input, bytes, sizeof bytes);
        ok = input_check(input, error) && seekable_append(file, bytes, size, error);
    }
    return ok;
}

bool seekable_from_input(SeekableFile *file, Input *input, Error *error) {
    struct stat status;
    const bool is_whole_file = fstat(fileno(input->stream), &status) == 0 &&
                               S_ISREG(status.st_mode) &&
                               ftello(input->stream) == (off_t)input->head_size;
    if (!is_whole_file) {
        return copy_input(file, input, error);
    }
    *file = (SeekableFile){stream_of(dup(fileno(input->stream)), "rb"), (uint64_t)status.st_size};
    return file->stream || FAIL(error, "%s: cannot read it: %s", input->name, strerror(errno));
}

void seekable_close(SeekableFile *file) {
    if (file->stream) {
        fclose(file->stream);
    }
    *file = (SeekableFile){0};
}

bool seekable_append(SeekableFile *file, const void *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        const int64_t count =
            disk_write_at(file->stream, file->size, (const char *)bytes + done, size - done);
        if (count <= 0) {
            return FAIL(error, "cannot write a temporary file: %s", strerror(errno));
        }
        done += (size_t)count;
        file->size += (uint64_t)count;
    }
    return true;
}

bool seekable_read(const SeekableFile *file, uint64_t offset, void *bytes, size_t size,
                   Error *error) {
    for (size_t done = 0; done < size;) {
        const int64_t count =
            disk_read_at(file->stream, offset + done, (char *)bytes + done, size - done);
        if (count <= 0) {
            return FAIL(error, "cannot read it: %s",
                        count ? strerror(errno) : "it has been cut short");
        }
        done += (size_t)count;
    }
    return true;
}
