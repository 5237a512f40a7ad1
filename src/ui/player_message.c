#include "ui/player_message.h"

#include "base/text.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

static bool begins_with_option(const char *text) {
    if (!text_take(&text, " --")) {
        return false;
    }
    const size_t length = strspn(text, LETTERS);
    return length > 0 && strchr(" ,", text[length]); // which also finds the end of the text
}

static const char *end_without_advice(const char *message) {
    const char *clause = NULL;
    for (const char *at = message; *at; at++) {
        if (strncmp(at, "; ", 2) == 0 || strncmp(at, ", or ", 5) == 0) {
            clause = at;
        } else if (clause && begins_with_option(at)) {
            return clause;
        }
    }
    return message + strlen(message);
}

static const char *skip_page_folders(const char *word) {
    if (!text_take(&word, "/home/web_user/") && !text_take(&word, "/opened/")) {
        return word;
    }
    while (word[strcspn(word, " /")] == '/') {
        word = strchr(word, '/') + 1;
    }
    return word;
}

PlayerMessage player_message(const char *message) {
    PlayerMessage shown = {""};
    const char *end = end_without_advice(message);
    size_t length = 0;
    for (const char *at = message; length + 1 < sizeof shown.text; at++) {
        if (at == message || at[-1] == ' ') {
            at = skip_page_folders(at);
        }
        if (at >= end) {
            break;
        }
        shown.text[length++] = *at;
    }
    return shown;
}
