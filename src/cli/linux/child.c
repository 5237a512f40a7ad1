#include "cli/child.h"

#include "base/pipeline.h"
#include "cli/linux/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_INPUT, PIPE_OUTPUT, PIPE_ERRORS, PIPE_REPORT, PIPE_COUNT };
enum { READ_END, WRITE_END, CLOSED = -1 };

struct Program {
    _Atomic pid_t *supervisor; // a place in `supervisors`; NULL before the fork
    int pipes[PIPE_COUNT][2];
};

// Those that are running, for a signal handler to find. 0 is a free place.
static _Atomic pid_t supervisors[MOST_WORKERS + 1];

static bool is_runnable(const char *path) {
    return disk_look_up(path).kind == ENTRY_FILE && access(path, X_OK) == 0;
}

static bool search_path(const char *name, char path[LONGEST_PATH]) {
    const char *folders = getenv("PATH");
    for (const char *folder = folders ? folders : "/usr/bin:/bin";; folder++) {
        const int length = (int)strcspn(folder, ":");
        snprintf(path, LONGEST_PATH, "%.*s%s%s", length, folder, length > 0 ? "/" : "./", name);
        folder += length;
        if (is_runnable(path) || !*folder) {
            return is_runnable(path);
        }
    }
}

bool child_find(const char *name, char path[LONGEST_PATH], Error *error) {
    const bool is_path = strchr(name, '/');
    snprintf(path, LONGEST_PATH, "%s", name);
    if (is_path ? is_runnable(name) : search_path(name, path)) {
        return true;
    }
    if (is_runnable(name)) {
        return FAIL(error, "%s is not in PATH; for the one in this folder, write ./%s", name, name);
    }
    return disk_look_up(name).kind == ENTRY_FILE
               ? FAIL(error, "%s is not executable; put its interpreter first, such as python3",
                      name)
               : FAIL(error, "%s: there is no such program", name);
}

void child_find_self(char path[LONGEST_PATH]) {
    snprintf(path, LONGEST_PATH, "/proc/self/exe");
}

static void stop_supervisor(_Atomic pid_t *place) {
    const pid_t supervisor = atomic_load(place);
    if (supervisor > 0) {
        kill(supervisor, SIGTERM);
        kill(supervisor, SIGCONT);
        while (waitpid(supervisor, NULL, 0) < 0 && errno == EINTR) {
        }
        atomic_store(place, 0);
    }
}

void child_stop_all(void) {
    for (size_t i = 0; i < COUNT_OF(supervisors); i++) {
        stop_supervisor(&supervisors[i]);
    }
}

static void close_end(int *end) {
    if (*end != CLOSED) {
        close(*end);
        *end = CLOSED;
    }
}

static void stop(Program *program) {
    if (program->supervisor) {
        stop_supervisor(program->supervisor);
    }
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        close_end(&program->pipes[i][READ_END]);
        close_end(&program->pipes[i][WRITE_END]);
    }
    free(program);
}

// Ours, but with `added` in place of any variables of the same names. For the caller to free.
static const char **environment_with(const char *const *added) {
    size_t count = 0;
    size_t own = 0;
    while (added[count]) {
        count++;
    }
    while (environ[own]) {
        own++;
    }
    const char **all = calloc(count + own + 1, sizeof *all);
    if (!all) {
        return NULL;
    }
    memcpy(all, added, count * sizeof *all);
    for (size_t i = 0; i < own; i++) {
        bool is_replaced = false;
        for (const char *const *variable = added; *variable; variable++) {
            is_replaced |= strncmp(*variable, environ[i], strcspn(*variable, "=") + 1) == 0;
        }
        if (!is_replaced) {
            all[count++] = environ[i];
        }
    }
    return all;
}

static _Atomic pid_t *remember(pid_t supervisor) {
    for (size_t i = 0;; i++) {
        pid_t none = 0;
        assert(i < COUNT_OF(supervisors));
        if (atomic_compare_exchange_strong(&supervisors[i], &none, supervisor)) {
            return &supervisors[i];
        }
    }
}

// Returns 0 or an errno.
static int fork_supervisor(Program *program, const char *const *words,
                           const char *const *environment) {
    int(*pipes)[2] = program->pipes;
    const Supervision supervision = {
        words,
        environment,
        {pipes[PIPE_INPUT][READ_END], pipes[PIPE_OUTPUT][WRITE_END], pipes[PIPE_ERRORS][WRITE_END]},
        pipes[PIPE_REPORT][WRITE_END],
        getpid()};
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t supervisor = _Fork();
    if (supervisor == 0) {
        supervisor_run(&supervision);
    }
    const int failure = supervisor < 0 ? errno : 0;
    program->supervisor = supervisor < 0 ? NULL : remember(supervisor);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

// The supervisor's next number, or `otherwise` if something has killed it.
static int read_report(const Program *program, int otherwise) {
    int number = 0;
    ssize_t size = 0;
    do {
        size = read(program->pipes[PIPE_REPORT][READ_END], &number, sizeof number);
    } while (size < 0 && errno == EINTR);
    return size == sizeof number ? number : otherwise;
}

// Returns 0 or an errno. The reading end of the child's input stays open here too, so that a write
// can never raise SIGPIPE: a child that has closed its input is just one that does not read.
static int launch(Program *program, const char *const *words, const char *const *added) {
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        if (pipe2(program->pipes[i], O_CLOEXEC) != 0) {
            return errno;
        }
    }
    fcntl(program->pipes[PIPE_INPUT][WRITE_END], F_SETFL, O_NONBLOCK);
    const char **environment = environment_with(added);
    const int failure = environment ? fork_supervisor(program, words, environment) : ENOMEM;
    free(environment);
    for (size_t i = PIPE_OUTPUT; i < PIPE_COUNT; i++) {
        close_end(&program->pipes[i][WRITE_END]);
    }
    return failure ? failure : read_report(program, 0);
}

static Program *start(const char *const *words, const char *const *environment, Error *error) {
    Program *program = calloc(1, sizeof *program);
    if (!program) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    memset(program->pipes, CLOSED, sizeof program->pipes);
    const int failure = launch(program, words, environment);
    if (failure) {
        FAIL(error, "cannot start %s: %s", words[0],
             failure == ENOEXEC  ? "it is not a program, nor a script that begins with #!"
             : failure == ENOENT ? "the interpreter that it names is missing"
                                 : strerror(failure));
        stop(program);
        return NULL;
    }
    return program;
}

static Heard hear_end(const Program *program) {
    Heard heard = {.kind = HEARD_END};
    const int status = read_report(program, W_EXITCODE(0, SIGKILL));
    if (WIFSIGNALED(status)) {
        const char *name = sigdescr_np(WTERMSIG(status));
        text_append(heard.failure, sizeof heard.failure, "was ended by signal %d (%s)",
                    WTERMSIG(status), name ? name : "unnamed");
    } else if (WEXITSTATUS(status) != 0) {
        text_append(heard.failure, sizeof heard.failure, "exited with status %d",
                    WEXITSTATUS(status));
    }
    return heard;
}

// Errors come first, so that those written before a request are never left unread.
static Heard read_streams(Program *program, char *bytes, size_t size, double seconds) {
    int *ends[] = {&program->pipes[PIPE_ERRORS][READ_END], &program->pipes[PIPE_OUTPUT][READ_END]};
    struct pollfd polled[] = {{*ends[0], POLLIN, 0}, {*ends[1], POLLIN, 0}};
    if (*ends[0] == CLOSED && *ends[1] == CLOSED) {
        return hear_end(program);
    }
    poll(polled, COUNT_OF(polled), (int)ceil(seconds * 1000));
    for (size_t i = 0; i < COUNT_OF(polled); i++) {
        const ssize_t count = polled[i].revents ? read(*ends[i], bytes, size) : -1;
        if (count > 0) {
            return (Heard){.kind = i == 0 ? HEARD_ERRORS : HEARD_OUTPUT, .size = (size_t)count};
        }
        if (count == 0) {
            close_end(ends[i]);
        }
    }
    return (Heard){.kind = HEARD_NOTHING};
}

static size_t write_input(Program *program, const char *bytes, size_t size) {
    return (size_t)max_i64(write(program->pipes[PIPE_INPUT][WRITE_END], bytes, size), 0);
}

const ProgramMethods child_methods = {start, read_streams, write_input, stop};
