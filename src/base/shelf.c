#include "base/shelf.h"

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

bool shelf_create(Shelf *shelf, const char *neighbour, Error *error) {
    char path[LONGEST_PATH];
    path_temporary(neighbour, path);
    *shelf = (Shelf){.stream = disk_create_fleeting(path)};
    return shelf->stream || FAIL(error, "cannot make a temporary file: %s", strerror(errno));
}

static bool copy_input(Shelf *shelf, Input *input, Error *error) {
    uint8_t bytes[1 << 16];
    bool ok = shelf_create(shelf, NULL, error);
    for (size_t size = sizeof bytes; ok && size == sizeof bytes;) {
        size = input_read(input, bytes, sizeof bytes);
        ok = input_check(input, error) && shelf_append(shelf, bytes, size, error);
    }
    return ok;
}

bool shelf_from_input(Shelf *shelf, Input *input, Error *error) {
    struct stat status;
    const bool is_whole_file = fstat(fileno(input->stream), &status) == 0 &&
                               S_ISREG(status.st_mode) &&
                               ftello(input->stream) == (off_t)input->head_size;
    if (!is_whole_file) {
        return copy_input(shelf, input, error);
    }
    *shelf = (Shelf){stream_of(dup(fileno(input->stream)), "rb"), (uint64_t)status.st_size};
    return shelf->stream || FAIL(error, "%s: cannot read it: %s", input->name, strerror(errno));
}

void shelf_close(Shelf *shelf) {
    if (shelf->stream) {
        fclose(shelf->stream);
    }
    *shelf = (Shelf){0};
}

bool shelf_append(Shelf *shelf, const void *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        const int64_t count =
            disk_write_at(shelf->stream, shelf->size, (const char *)bytes + done, size - done);
        if (count <= 0) {
            return FAIL(error, "cannot write a temporary file: %s", strerror(errno));
        }
        done += (size_t)count;
        shelf->size += (uint64_t)count;
    }
    return true;
}

bool shelf_read(const Shelf *shelf, uint64_t offset, void *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        const int64_t count =
            disk_read_at(shelf->stream, offset + done, (char *)bytes + done, size - done);
        if (count <= 0) {
            return FAIL(error, "cannot read it: %s",
                        count ? strerror(errno) : "it has been cut short");
        }
        done += (size_t)count;
    }
    return true;
}
