#include "base/input.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BYTES_A_REPORT = 1 << 18 };

static bool fail_to_read(const Input *input, Error *error) {
    return FAIL(error, "%s: cannot read it: %s", input->name, strerror(errno));
}

bool input_open(Input *input, const char *path, Error *error) {
    const bool standard = path_is_standard(path);
    *input = (Input){.name = standard ? "standard input" : path,
                     .stream = standard ? stdin : fopen(path, "rb")};
    if (!input->stream) {
        return fail_to_read(input, error);
    }
    input->head_size = fread(input->head, 1, sizeof input->head, input->stream);
    if (ferror(input->stream)) {
        fail_to_read(input, error);
        input_close(input);
        return false;
    }
    return true;
}

void input_close(Input *input) {
    free(input->kept);
    if (input->stream != stdin) {
        fclose(input->stream);
    }
}

static bool report(const Input *input) {
    struct stat status;
    const int64_t size = fstat(fileno(input->stream), &status) == 0 ? status.st_size : 0;
    return progress_report(input->progress, (uint64_t)clamp_i64(ftello(input->stream), 0, size),
                           (uint64_t)max_i64(size, 1));
}

// Copies from a buffer of `stored_size` bytes, of which `*taken` have been read.
static size_t take(void *bytes, size_t size, const uint8_t *stored, size_t stored_size,
                   size_t *taken) {
    const size_t count = size < stored_size - *taken ? size : stored_size - *taken;
    if (count > 0) {
        memcpy(bytes, stored + *taken, count);
        *taken += count;
    }
    return count;
}

static void keep(Input *input, const void *bytes, size_t size) {
    if (input->kept_limit == 0 || size == 0) {
        return;
    }
    const size_t total = input->kept_size + size;
    if (total <= input->kept_limit && RESERVE(input->kept, total, input->kept_capacity)) {
        memcpy(input->kept + input->kept_size, bytes, size);
        input->kept_taken = input->kept_size = total;
        return;
    }
    free(input->kept);
    input->kept = NULL;
    input->kept_size = input->kept_taken = input->kept_limit = 0;
}

size_t input_read(Input *input, void *bytes, size_t size) {
    input->unreported += size;
    if (input->unreported >= BYTES_A_REPORT && !input->stopped) {
        input->unreported = 0;
        input->stopped = !report(input);
    }
    if (input->stopped) {
        return 0;
    }
    size_t count = take(bytes, size, input->head, input->head_size, &input->head_taken);
    count += take((char *)bytes + count, size - count, input->kept, input->kept_size,
                  &input->kept_taken);
    const size_t fresh = fread((char *)bytes + count, 1, size - count, input->stream);
    keep(input, (char *)bytes + count, fresh);
    return count + fresh;
}

void input_keep(Input *input, size_t limit) {
    assert(input->head_taken == 0 && !input->kept);
    input->kept_limit = limit;
}

bool input_rewind(Input *input) {
    const bool has_all = input->kept_limit > 0;
    input->head_taken = input->kept_taken = input->kept_limit = 0;
    return has_all;
}

bool input_check(const Input *input, Error *error) {
    return input->stopped ? FAIL_STOPPED(error)
                          : !ferror(input->stream) || fail_to_read(input, error);
}

char *input_read_all(Input *input, size_t limit, size_t *size, Error *error) {
    enum { BLOCK_SIZE = 1 << 16 };
    char *content = NULL;
    size_t capacity = 0;
    bool ok = true;
    *size = 0;
    for (size_t count = BLOCK_SIZE; ok && count == BLOCK_SIZE; *size += count) {
        ok = RESERVE(content, *size + BLOCK_SIZE, capacity) || FAIL_NO_MEMORY(error);
        count = ok ? input_read(input, content + *size, BLOCK_SIZE) : 0;
        ok = ok && input_check(input, error) &&
             (*size + count <= limit ||
              FAIL(error, "%s: it is larger than %s, the limit for this format", input->name,
                   text_bytes((double)limit).text));
    }
    if (!ok) {
        free(content);
        return NULL;
    }
    content[*size] = '\0';
    return content;
}
