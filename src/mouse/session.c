#include "mouse/session.h"

#include "base/clock.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_GAP 0.25    // between two calls; any more of it was a pause, not the program's time
#define RETRY_SECONDS 0.002 // for replies that its pipe had no room for

enum { USUAL_MOVES_A_CELL = 100, MOST_INVALID_LINES_NOTED = 5, MOST_GOALS_TOLD = 64 };

// Between two movements. A large maze has more, so that a program can redraw it many times over.
enum { MOST_QUESTIONS = 250000, MOST_LINES = 500000, MORE_LINES_A_CELL = 16, BYTES_A_LINE = 64 };
enum { MOST_ERROR_LINES = 50000, MOST_CELLS_ALLOWED_FOR = 1 << 20 };

const char *const mouse_ending_names[ENDED_COUNT] = {
    [ENDED_EXIT] = "exit",       [ENDED_CRASH] = "crash", [ENDED_LIMIT] = "limit",
    [ENDED_SILENCE] = "silence", [ENDED_FLOOD] = "flood", [ENDED_BLOCKED] = "blocked",
};

// The protocol has no way to ask where the ends are, since in mms they never move.
static Program *start_program(const Source *source, MouseOptions options, Error *error) {
    const Ends *ends = &source->ends;
    const Cell start = mouse_flip(source, ends->start);
    char start_variable[64] = "";
    char goals_variable[32 * (MOST_GOALS_TOLD + 1)] = "MAZEWALK_GOALS=";
    text_append(start_variable, sizeof start_variable, "MAZEWALK_START=%" PRId64 ",%" PRId64,
                start.x, start.y);
    for (size_t i = 0; i < ends->goal_count && i < MOST_GOALS_TOLD; i++) {
        const Cell goal = mouse_flip(source, ends->goals[i]);
        text_append(goals_variable, sizeof goals_variable, "%s%" PRId64 ",%" PRId64,
                    i > 0 ? " " : "", goal.x, goal.y);
    }
    const char *const environment[] = {start_variable, goals_variable, NULL};
    return options.methods->start(options.words, environment, error);
}

MouseSession *mouse_session_start(const Source *source, const char *maze_name, MouseOptions options,
                                  Error *error) {
    MouseSession *session = calloc(1, sizeof *session);
    if (!session) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    if (options.most_moves == 0) {
        options.most_moves =
            (uint64_t)fmin(USUAL_MOVES_A_CELL * rect_cell_count(source->bounds), 0x1p62);
    }
    session->options = options;
    session->maze_name = maze_name;
    session->unread = session->unread_end = session->received;
    if (mouse_create(&session->mouse, source, error)) {
        session->program = start_program(source, options, error);
    }
    if (!session->program) {
        mouse_session_destroy(session);
        return NULL;
    }
    return session;
}

static void pass_on_errors(MouseSession *session, const char *bytes, size_t size) {
    LineBuffer *line = &session->error_line;
    session->idling.error_bytes += size;
    for (const char *end = bytes + size; line_buffer_take(line, &bytes, end);) {
        session->idling.error_lines++;
        session->options.log(session->maze_name, line->text, false);
        if (line->text[0]) {
            text_clean(session->last_message, sizeof session->last_message, line->text, false);
        }
    }
}

static void stop_program(MouseSession *session) {
    if (session->program) {
        session->options.methods->stop(session->program);
        session->program = NULL;
        pass_on_errors(session, "\n", session->error_line.length > 0);
    }
}

void mouse_session_destroy(MouseSession *session) {
    if (session) {
        stop_program(session);
        mouse_destroy(&session->mouse);
        free(session);
    }
}

PRINTF_LIKE(3) static void end(MouseSession *session, MouseEnding ending, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->reason, sizeof session->reason, format, arguments);
    va_end(arguments);
    session->ending = ending;
    session->is_held = false;
    stop_program(session);
}

static void send_replies(MouseSession *session) {
    if (session->unsent_size > 0) {
        const size_t sent = session->options.methods->write(session->program, session->unsent,
                                                            session->unsent_size);
        session->unsent_size -= sent;
        memmove(session->unsent, session->unsent + sent, session->unsent_size);
    }
}

static void queue_reply(MouseSession *session, const char *reply) {
    const size_t length = strlen(reply);
    if (session->unsent_size + length >= sizeof session->unsent) {
        end(session, ENDED_BLOCKED, "the program does not read its replies");
        return;
    }
    memcpy(session->unsent + session->unsent_size, reply, length);
    session->unsent[session->unsent_size + length] = '\n';
    session->unsent_size += length + 1;
}

static void execute(MouseSession *session) {
    ShortText reply;
    Error error;
    if (!mouse_request_execute(&session->request, &session->mouse, &reply, &error)) {
        end(session, ENDED_LIMIT, "stopped: %.150s", error.message);
    } else if (reply.text[0]) {
        session->idling.questions++;
        queue_reply(session, reply.text);
    } else {
        session->idling.other_lines++;
    }
}

static void note_invalid_line(MouseSession *session, const char *line) {
    if (line[0] && ++session->invalid_lines <= MOST_INVALID_LINES_NOTED) {
        char note[200] = "";
        text_append(note, sizeof note, "ignored '%.60s', which is not a request%s", line,
                    session->invalid_lines == MOST_INVALID_LINES_NOTED
                        ? "; any more will be ignored without a note"
                        : "");
        session->options.log(session->maze_name, note, true);
    }
}

static void take_line(MouseSession *session, const char *line) {
    text_take(&line, TEXT_BYTE_ORDER_MARK);
    session->request = mouse_request_parse(line);
    session->idling.silent_seconds = 0;
    if (session->request.kind == REQUEST_INVALID) {
        note_invalid_line(session, line);
    }
    if (session->request.kind == REQUEST_WAS_RESET && session->options.can_be_reset) {
        session->idling = (Idling){0};
    }
    if (!mouse_request_is_movement(&session->request)) {
        execute(session);
    } else if (session->movements < session->options.most_moves) {
        session->is_held = true;
    } else {
        end(session, ENDED_LIMIT, "stopped after %s moves and turns; --max-moves allows more",
            text_grouped(session->movements).text);
    }
}

static void check_volume(MouseSession *session) {
    const Idling *idling = &session->idling;
    const double cells = rect_cell_count(session->mouse.source->bounds);
    const uint64_t more = MORE_LINES_A_CELL * (uint64_t)fmin(cells, MOST_CELLS_ALLOWED_FOR);
    const uint64_t most_lines = MOST_LINES + more;
    const uint64_t most_error_lines = MOST_ERROR_LINES + more;
    if (idling->other_lines > most_lines || idling->output_bytes > most_lines * BYTES_A_LINE) {
        end(session, ENDED_FLOOD, "the program flooded its output without moving");
    } else if (idling->error_lines > most_error_lines ||
               idling->error_bytes > most_error_lines * BYTES_A_LINE) {
        end(session, ENDED_FLOOD, "the program flooded its standard error without moving");
    } else if (idling->questions > MOST_QUESTIONS + more) {
        end(session, ENDED_LIMIT, "stopped after %s questions without a move",
            text_grouped(MOST_QUESTIONS + more).text);
    }
}

// Only after a read, so that a program is not blamed for a delay of ours.
static void check_time(MouseSession *session) {
    const Idling *idling = &session->idling;
    const double patience = session->options.patience;
    if (idling->silent_seconds >= patience && session->unsent_size > 0) {
        end(session, ENDED_BLOCKED, "the program does not read its replies");
    } else if (idling->silent_seconds >= patience) {
        end(session, ENDED_SILENCE,
            "the program said nothing for %g seconds; it must end each line, and flush it",
            patience);
    } else if (idling->seconds - idling->silent_seconds >= 2 * patience) {
        end(session, ENDED_LIMIT, "stopped after %g seconds without a move", 2 * patience);
    }
}

static void receive(MouseSession *session, double seconds) {
    const double patience_left = session->options.patience - session->idling.silent_seconds;
    const double wait = session->unsent_size > 0 ? RETRY_SECONDS : patience_left;
    const Heard heard =
        session->options.methods->read(session->program, session->received,
                                       sizeof session->received, fmax(fmin(seconds, wait), 0));
    if (heard.kind == HEARD_OUTPUT) {
        session->unread = session->received;
        session->unread_end = session->received + heard.size;
        session->idling.output_bytes += heard.size;
    } else if (heard.kind == HEARD_ERRORS) {
        pass_on_errors(session, session->received, heard.size);
    } else if (heard.kind == HEARD_END) {
        end(session, heard.failure[0] ? ENDED_CRASH : ENDED_EXIT, "the program %s",
            heard.failure[0] ? heard.failure : "exited");
    }
}

static bool is_listening(const MouseSession *session) {
    return session->program && !session->is_held;
}

static void take_lines(MouseSession *session) {
    LineBuffer *line = &session->output_line;
    while (is_listening(session) && line_buffer_take(line, &session->unread, session->unread_end)) {
        take_line(session, line->text);
    }
}

static void count_time(MouseSession *session, double seconds) {
    session->idling.seconds += seconds;
    session->idling.silent_seconds += seconds;
}

void mouse_session_listen(MouseSession *session, double seconds) {
    double now = clock_seconds();
    const double deadline = now + seconds;
    if (session->waiting_since > 0) {
        count_time(session, fmin(now - session->waiting_since, LONGEST_GAP));
    }
    take_lines(session);
    for (bool is_late = false; is_listening(session) && !is_late; is_late = now >= deadline) {
        const double before = now;
        send_replies(session);
        receive(session, deadline - now);
        now = clock_seconds();
        count_time(session, now - before);
        take_lines(session);
        if (is_listening(session)) {
            check_volume(session);
        }
        if (is_listening(session)) {
            check_time(session);
        }
    }
    // The program can work on its next request in the meantime.
    if (is_listening(session)) {
        send_replies(session);
    }
    session->waiting_since = is_listening(session) ? now : 0;
}

void mouse_session_move(MouseSession *session) {
    assert(session->is_held);
    session->is_held = false;
    session->movements++;
    execute(session);
    session->idling = (Idling){0};
}

void mouse_session_run(MouseSession *session) {
    while (session->program) {
        mouse_session_listen(session, (double)INFINITY);
        if (session->is_held) {
            mouse_session_move(session);
        }
    }
}
