// All of this runs in a fork of a program with threads, so it may not allocate or take a lock.
#include "cli/linux/supervisor.h"

#include "base/common.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPORT = 3 }; // the descriptor after the standard three

static void report(int pipe, int number) {
    if (write(pipe, &number, sizeof number) < 0) {
        return; // nobody is left to tell
    }
}

// Any other descriptor, such as another child's pipe, would be kept open by this process.
static void keep_only_own_descriptors(const Supervision *supervision) {
    int own[] = {supervision->streams[0], supervision->streams[1], supervision->streams[2],
                 supervision->report};
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        own[i] = fcntl(own[i], F_DUPFD, REPORT + 1); // out of the way of the next loop
    }
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        dup2(own[i], (int)i);
    }
    closefrom(REPORT + 1);
    fcntl(REPORT, F_SETFD, FD_CLOEXEC);
}

_Noreturn static void become_child(const Supervision *supervision, int failure_pipe) {
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(supervision->words[0], (char *const *)supervision->words,
           (char *const *)supervision->environment);
    report(failure_pipe, errno);
    _exit(127);
}

// Returns 0 or an errno. A successful exec closes the pipe with nothing in it.
static int start_child(const Supervision *supervision, pid_t *child) {
    int failure_pipe[2];
    if (pipe2(failure_pipe, O_CLOEXEC) != 0 || (*child = _Fork()) < 0) {
        return errno;
    }
    if (*child == 0) {
        become_child(supervision, failure_pipe[1]);
    }
    close(failure_pipe[1]);
    int failure = 0;
    return read(failure_pipe[0], &failure, sizeof failure) > 0 ? failure : 0;
}

// The child is not reaped here, so that its number cannot be reused before its group is killed.
static void await_end(pid_t child) {
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGCHLD);
    sigaddset(&wanted, SIGTERM);
    for (;;) {
        siginfo_t ended = {0};
        waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid == child) {
            return;
        }
        if (ended.si_pid != 0) {
            waitpid(ended.si_pid, NULL, 0); // an orphan
        } else if (sigwaitinfo(&wanted, NULL) == SIGTERM) {
            return;
        }
    }
}

// False for one that is no longer ours to kill, such as sudo. A dead one's children become ours.
static bool kill_and_wait(pid_t child, int *status) {
    return kill(child, SIGKILL) == 0 && waitpid(child, status, 0) == child;
}

// Kills as many of our children as one read lists. False if there were none to kill.
static bool kill_children(void) {
    char list[4096];
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t length = file < 0 ? 0 : read(file, list, sizeof list);
    close(file);
    bool killed = false;
    pid_t child = 0;
    for (ssize_t i = 0; i < length; i++) {
        if (list[i] != ' ') {
            child = 10 * child + list[i] - '0';
        } else if (child > 0) {
            killed |= kill_and_wait(child, NULL);
            child = 0;
        }
    }
    return killed;
}

_Noreturn void supervisor_run(const Supervision *supervision) {
    setpgid(0, 0); // out of reach of Ctrl+C. A new session would make each exchange slower.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    prctl(PR_SET_NAME, "mazewalk-mouse");
    signal(SIGCHLD, SIG_DFL);
    if (getppid() != supervision->parent) {
        _exit(0);
    }
    keep_only_own_descriptors(supervision);
    pid_t child = 0;
    const int failure = start_child(supervision, &child);
    report(REPORT, failure);
    int status = 0;
    if (child > 0) {
        await_end(child);
        kill(-child, SIGKILL);
        kill_and_wait(child, &status);
    }
    while (kill_children()) {
    }
    report(REPORT, status);
    _exit(0);
}
