// A mouse's program that is only a text, so that tests need no process.
#pragma once

#include "mouse/session.h"

#include <string.h>

typedef enum { THEN_EXIT, THEN_FAIL, THEN_REPEAT, THEN_HANG } AfterScript;

struct Program {
    const char *script;
    AfterScript after;
    bool is_deaf;      // it has no room for replies
    bool is_on_stderr; // where the script goes

    size_t said;
    int32_t starts, stops;
    char replies[4096]; // with a space after each, as far as they fit
    char environment[256];
    char log[4096];
};

static Program program;

static inline Program *script_start(const char *const *words, const char *const *environment,
                                    Error *error) {
    (void)words;
    (void)error;
    program.said = 0;
    program.starts++;
    program.replies[0] = program.environment[0] = '\0';
    text_append(program.environment, sizeof program.environment, "%s %s", environment[0],
                environment[1]);
    return &program;
}

// A few bytes at a time, so that lines arrive in pieces.
static inline Heard script_read(Program *self, char *bytes, size_t size, double seconds) {
    (void)seconds;
    const size_t most = self->after == THEN_REPEAT ? size : 7;
    Heard heard = {.kind = self->is_on_stderr ? HEARD_ERRORS : HEARD_OUTPUT};
    while (heard.size < most && self->script[self->said]) {
        bytes[heard.size++] = self->script[self->said++];
        self->said = self->after == THEN_REPEAT && !self->script[self->said] ? 0 : self->said;
    }
    if (heard.size == 0) {
        heard.kind = self->after == THEN_HANG ? HEARD_NOTHING : HEARD_END;
        text_append(heard.failure, sizeof heard.failure, "%s",
                    self->after == THEN_FAIL ? "fell" : "");
    }
    return heard;
}

static inline size_t script_write(Program *self, const char *bytes, size_t size) {
    size_t used = strlen(self->replies);
    for (size_t i = 0; !self->is_deaf && i < size && used + 1 < sizeof self->replies; i++) {
        self->replies[used++] = (char)(bytes[i] == '\n' ? ' ' : bytes[i]);
        self->replies[used] = '\0';
    }
    return self->is_deaf ? 0 : size;
}

static inline void script_stop(Program *self) {
    self->stops++;
}

static inline void script_log(const char *maze_name, const char *line, bool is_note) {
    (void)maze_name;
    if (!program.is_on_stderr || program.after != THEN_REPEAT) {
        text_append(program.log, sizeof program.log, "%s%s\n", is_note ? "note: " : "", line);
    }
}

static inline MouseOptions scripted(Program given) {
    static const ProgramMethods methods = {script_start, script_read, script_write, script_stop};
    program = given;
    return (MouseOptions){.methods = &methods, .patience = 600, .log = script_log};
}
