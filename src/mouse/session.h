// One run of a program in one maze: carries out its requests, sends the replies, passes on its
// standard error, and ends it if it misbehaves.
#pragma once

#include "mouse/line_buffer.h"
#include "mouse/program.h"
#include "mouse/protocol.h"

#define USUAL_PATIENCE 10.0

enum { LONGEST_ENDING_REASON = 200 };

typedef struct MouseOptions {
    const ProgramMethods *methods;
    const char *const *words; // the program and its arguments, and then NULL
    uint64_t most_moves;      // turns and resets count too; 0 for 100 a cell
    double patience;          // the seconds for which it may say nothing
    bool can_be_reset;        // somebody is watching, so it may wait for that without end

    // Given each line of its standard error and each note on it, on the session's thread. The line
    // may hold any bytes.
    void (*log)(const char *maze_name, const char *line, bool is_note);
} MouseOptions;

typedef enum {
    ENDED_NOT_YET,
    ENDED_EXIT,
    ENDED_CRASH, // of the program, rather than into a wall
    ENDED_LIMIT,
    ENDED_SILENCE,
    ENDED_FLOOD,
    ENDED_BLOCKED,
    ENDED_COUNT,
} MouseEnding;

extern const char *const mouse_ending_names[ENDED_COUNT];

// What a program has done since its last movement, which tells one that is stuck from a busy one.
typedef struct {
    uint64_t questions, other_lines, output_bytes, error_lines, error_bytes;
    double seconds, silent_seconds;
} Idling;

typedef struct {
    MouseOptions options;
    const char *maze_name;
    Mouse mouse;
    Program *program; // NULL once it has ended
    MouseEnding ending;
    char reason[LONGEST_ENDING_REASON]; // for the ending, as in "the program exited"

    uint64_t movements;
    MouseRequest request; // the latest
    bool is_held;         // it is a movement, and is yet to be carried out
    uint64_t invalid_lines;
    char last_message[200]; // from its standard error
    Idling idling;
    double waiting_since; // 0 unless the last call gave up waiting

    LineBuffer output_line, error_line;
    const char *unread, *unread_end; // within `received`
    char received[1 << 14];
    size_t unsent_size;
    char unsent[1 << 18]; // replies that its pipe has had no room for
} MouseSession;

// Starts the program. The source and the name must outlast the session.
MouseSession *mouse_session_start(const Source *source, const char *maze_name, MouseOptions options,
                                  Error *error);
void mouse_session_destroy(MouseSession *session);

// Serves the program until it asks for a movement, which is then held, or until it ends. Gives up
// after `seconds`, which may be infinite.
void mouse_session_listen(MouseSession *session, double seconds);

// Carries out the movement that is held. The program hears of it when it is next listened to.
void mouse_session_move(MouseSession *session);

// Does both, until the end.
void mouse_session_run(MouseSession *session);
