// Times a mouse's whole run, from starting its process to ending it, against the same number of
// lines passed to and fro over two bare pipes. The mouse is this program, which follows a wall and
// spends no time on thought, so nothing hides the cost of serving it.
#include "base/clock.h"
#include "base/thread.h"
#include "cli/bench/benchmarks.h"
#include "cli/child.h"
#include "cli/process.h"
#include "mouse/session.h"
#include "open/open.h"

#include <string.h>
#include <unistd.h>

enum { EXCHANGES = 50000 };
enum { READ_END, WRITE_END };

typedef struct {
    int input, output;
} Streams;

static bool say(int output, const char *line) {
    const unsigned length = (unsigned)strlen(line);
    return write(output, line, length) == (ssize_t)length;
}

// Returns the first letter of the reply, or 0. A line this short arrives whole.
static char ask(Streams streams, const char *line) {
    char reply[64] = "";
    return (char)(say(streams.output, line) && read(streams.input, reply, sizeof reply) > 0
                      ? reply[0]
                      : 0);
}

static void *follow_left_wall(void *context) {
    const Streams streams = *(const Streams *)context;
    for (int32_t lines = 0; lines < EXCHANGES; lines += 3) {
        const char wall = ask(streams, "wallLeft\n");
        if (wall == 'f') {
            ask(streams, "turnLeft\n");
            ask(streams, "moveForward\n");
        } else if (wall == 't') {
            ask(streams, ask(streams, "wallFront\n") == 't' ? "turnRight\n" : "moveForward\n");
        } else {
            break;
        }
    }
    close(streams.output);
    return NULL;
}

void benchmark_be_mouse(void) {
    follow_left_wall(&(Streams){STDIN_FILENO, STDOUT_FILENO});
}

// The same mouse on a thread, answered with one read and one write a line.
static bool time_bare_exchange(double *seconds, Error *error) {
    int requests[2];
    int replies[2];
    if (!process_make_pipe(requests) || !process_make_pipe(replies)) {
        return FAIL(error, "cannot make a pipe");
    }
    Streams streams = {replies[READ_END], requests[WRITE_END]};
    Thread thread;
    const double began = clock_seconds();
    const bool ok = thread_start(&thread, follow_left_wall, &streams);
    if (ok) {
        char line[64];
        while (read(requests[READ_END], line, sizeof line) > 0 &&
               say(replies[WRITE_END], "false\n")) {
        }
        thread_join(&thread);
    } else {
        close(requests[WRITE_END]);
    }
    *seconds = clock_seconds() - began;
    close(requests[READ_END]);
    close(replies[READ_END]);
    close(replies[WRITE_END]);
    return ok || FAIL(error, "cannot start a thread");
}

static void ignore_line(const char *maze_name, const char *line, bool is_note) {
    (void)maze_name;
    (void)line;
    (void)is_note;
}

static bool time_run(const OpenMaze *maze, Sample *sample, Error *error) {
    char path[LONGEST_PATH];
    child_find_self(path);
    const char *const words[] = {path, BE_MOUSE_ARGUMENT, NULL};
    const MouseOptions options = {&child_methods, words, .patience = USUAL_PATIENCE,
                                  .log = ignore_line};
    const double began = clock_seconds();
    MouseSession *session = mouse_session_start(maze->source, maze->name, options, error);
    if (!session) {
        return false;
    }
    mouse_session_run(session);
    const bool ok = session->ending == ENDED_EXIT || FAIL(error, "%s", session->reason);
    sample->cells = session->mouse.stats.total.distance / 2;
    mouse_session_destroy(session);
    sample->seconds = clock_seconds() - began;
    return ok;
}

bool measure_mouse(const Benchmark *benchmark, const Recipe *recipe, Sample *sample, Error *error) {
    (void)benchmark;
    OpenMaze maze;
    *sample = (Sample){0};
    if (!open_recipe(&maze, recipe, NO_PROGRESS, error)) {
        return false;
    }
    const bool ok =
        time_bare_exchange(&sample->pipe_seconds, error) && time_run(&maze, sample, error);
    open_maze_close(&maze);
    return ok;
}
