#include "render/shader_source.h"

#include "render/embedded.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST_INCLUDE = 8 };

static const char directive[] = "#include \"";

static void add_piece(ShaderSource *source, const char *text, size_t length) {
    assert(source->count < MOST_SOURCE_PIECES);
    source->pieces[source->count] = text;
    source->lengths[source->count++] = (GLint)length;
}

void shader_source_add_text(ShaderSource *source, const char *text) {
    add_piece(source, text, strlen(text));
}

void shader_source_add_file(ShaderSource *source, const char *name) {
    const char *unread[DEEPEST_INCLUDE] = {(const char *)embedded_find(name)->bytes};
    for (size_t depth = 1; depth > 0;) {
        const char *text = unread[depth - 1];
        const char *include = strstr(text, directive);
        add_piece(source, text, include ? (size_t)(include - text) : strlen(text));
        if (!include) {
            depth--;
            continue;
        }
        const char *start = include + strlen(directive);
        const size_t length = strcspn(start, "\"");
        char file[32];
        snprintf(file, sizeof file, "%.*s", (int)length, start);
        assert(depth < DEEPEST_INCLUDE);
        unread[depth - 1] = start + length + 1;
        unread[depth++] = (const char *)embedded_find(file)->bytes;
    }
}
