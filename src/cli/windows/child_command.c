#include "cli/windows/child_command.h"

#include "base/common.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

// Backslashes are special only before a quote, where they are doubled.
static char *append_quoted(char *end, const char *word) {
    *end++ = '"';
    for (; *word; word++) {
        const char after_backslashes = word[strspn(word, "\\")];
        if (*word == '"' || (*word == '\\' && strchr("\"", after_backslashes))) {
            *end++ = '\\';
        }
        *end++ = *word;
    }
    *end++ = '"';
    return end;
}

static char *append(char *end, const char *text) {
    const size_t length = strlen(text);
    memcpy(end, text, length + 1);
    return end + length;
}

char *child_command_line(const char *const *words) {
    size_t size = 1;
    for (size_t i = 0; words[i]; i++) {
        size += 2 * strlen(words[i]) + 3;
    }
    char *line = calloc(size, 1);
    char *end = line;
    for (size_t i = 0; line && words[i]; i++) {
        const bool is_plain = words[i][0] && !strpbrk(words[i], " \t\n\v\"*?");
        end = append(end, i > 0 ? " " : "");
        end = is_plain ? append(end, words[i]) : append_quoted(end, words[i]);
    }
    return line;
}

static bool is_replaced(const char *variable, const char *const *added) {
    while (*added && strnicmp(*added, variable, strcspn(*added, "=") + 1) != 0) {
        added++;
    }
    return *added != NULL;
}

char *child_environment(const char *const *added) {
    char *own = GetEnvironmentStringsA();
    if (!own) {
        return NULL;
    }
    size_t size = 0;
    while (own[size]) {
        size += strlen(own + size) + 1;
    }
    for (size_t i = 0; added[i]; i++) {
        size += strlen(added[i]) + 1;
    }
    char *block = calloc(size + 2, 1);
    char *end = block;
    for (const char *variable = own; block && *variable; variable += strlen(variable) + 1) {
        end = is_replaced(variable, added) ? end : append(end, variable) + 1;
    }
    for (size_t i = 0; block && added[i]; i++) {
        end = append(end, added[i]) + 1;
    }
    FreeEnvironmentStringsA(own);
    return block;
}
