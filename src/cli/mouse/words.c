#include "cli/mouse/words.h"

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

// Whether a backslash before `next` stands for that character alone.
static bool escapes(char quote, char next) {
    return next && (!quote || (quote == '"' && strchr("\"\\$`", next)));
}

// Copies one word, and moves both cursors past it.
static bool take_word(const char **cursor, char **copy, bool has_escapes, Error *error) {
    const char *text = *cursor;
    char quote = 0;
    for (; *text && (quote || !strchr(SPACES, *text)); text++) {
        if (has_escapes && *text == '\\' && escapes(quote, text[1])) {
            *(*copy)++ = *++text;
        } else if (*text == quote) {
            quote = 0;
        } else if (!quote && (*text == '"' || *text == '\'')) {
            quote = *text;
        } else {
            *(*copy)++ = *text;
        }
    }
    *(*copy)++ = '\0';
    *cursor = text;
    return !quote || FAIL(error, "the command has a %c that is never closed", quote);
}

const char **words_split(const char *command, bool has_escapes, Error *error) {
    const size_t size = strlen(command) + 1;
    const size_t most_words = size / 2 + 1;
    const char **words = calloc(1, most_words * sizeof *words + size);
    bool ok = words || FAIL_NO_MEMORY(error);
    char *copy = ok ? (char *)(words + most_words) : NULL;
    for (size_t count = 0; ok && *(command += strspn(command, SPACES)); count++) {
        words[count] = copy;
        ok = take_word(&command, &copy, has_escapes, error);
    }
    if (ok && (words[0] || FAIL(error, "the command is empty"))) {
        return words;
    }
    free(words);
    return NULL;
}
