#include "cli/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>

static atomic_int writers;
static atomic_int waiting_signal;

static void end_by(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    atomic_store(&waiting_signal, number);
    if (atomic_load(&writers) == 0) {
        end_by(number);
    }
}

void interrupt_defer(const char *path) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    if (strcmp(path, "-") == 0) {
        return;
    }
    atomic_fetch_add(&writers, 1);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction action;
        // What nohup has had us ignore stays ignored.
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = on_signal;
            sigaction(numbers[i], &action, NULL);
        }
    }
}

void interrupt_resume(const char *path) {
    if (strcmp(path, "-") != 0 && atomic_fetch_sub(&writers, 1) == 1 && interrupt_is_waiting()) {
        end_by(atomic_load(&waiting_signal));
    }
}

bool interrupt_is_waiting(void) {
    return atomic_load(&waiting_signal) != 0;
}

static bool may_go_on(void *context, double share_done) {
    (void)context;
    (void)share_done;
    return !interrupt_is_waiting();
}

Progress interrupt_progress(void) {
    return (Progress){may_go_on, NULL};
}
