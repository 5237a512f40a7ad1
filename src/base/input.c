#include "base/input.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool fail_to_read(const Input *input, Error *error) {
    return FAIL(error, "%s: cannot read it: %s", input->name, strerror(errno));
}

bool input_open(Input *input, const char *path, Error *error) {
    const bool standard = strcmp(path, "-") == 0;
    input->name = standard ? "standard input" : path;
    input->stream = standard ? stdin : fopen(path, "rb");
    if (!input->stream) {
        return fail_to_read(input, error);
    }
    input->decoder = (Decoder){0};
    input->head_taken = 0;
    input->head_size =
        decoder_read(&input->decoder, input->stream, input->head, sizeof input->head);
    if (ferror(input->stream)) {
        fail_to_read(input, error);
        input_close(input);
        return false;
    }
    return true;
}

void input_close(Input *input) {
    if (input->stream != stdin) {
        fclose(input->stream);
    }
}

size_t input_read(Input *input, void *bytes, size_t size) {
    const size_t left = input->head_size - input->head_taken;
    const size_t shown = size < left ? size : left;
    memcpy(bytes, input->head + input->head_taken, shown);
    input->head_taken += shown;
    return shown +
           decoder_read(&input->decoder, input->stream, (char *)bytes + shown, size - shown);
}

bool input_check(const Input *input, Error *error) {
    return !ferror(input->stream) || fail_to_read(input, error);
}

char *input_read_all(Input *input, size_t limit, size_t *size, Error *error) {
    size_t capacity = sizeof input->head;
    char *content = NULL;
    *size = input->head_size;
    for (;;) {
        const size_t full = capacity;
        if (!RESERVE(content, full, capacity)) {
            FAIL_NO_MEMORY(error);
            break;
        }
        const size_t wanted = (capacity - 1 < limit + 1 ? capacity - 1 : limit + 1) - *size;
        *size += decoder_read(&input->decoder, input->stream, content + *size, wanted);
        if (ferror(input->stream)) {
            fail_to_read(input, error);
            break;
        }
        if (*size > limit) {
            FAIL(error, "%s: it is larger than %s, the limit for this format", input->name,
                 text_bytes((double)limit).text);
            break;
        }
        if (feof(input->stream)) {
            memcpy(content, input->head, input->head_size);
            content[*size] = '\0';
            return content;
        }
    }
    free(content);
    return NULL;
}
