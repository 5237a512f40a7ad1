#include "cli/interrupt.h"

#include "cli/process.h"

#include <stdatomic.h>
#include <string.h>

static atomic_int writers;
static atomic_int waiting_signal;

static void on_signal(int number) {
    atomic_store(&waiting_signal, number);
    if (atomic_load(&writers) == 0) {
        process_end_by(number);
    }
}

void interrupt_defer(const char *path) {
    if (strcmp(path, "-") != 0) {
        atomic_fetch_add(&writers, 1);
        process_catch_interrupts(on_signal);
    }
}

void interrupt_resume(const char *path) {
    if (strcmp(path, "-") != 0 && atomic_fetch_sub(&writers, 1) == 1 && interrupt_is_waiting()) {
        process_end_by(atomic_load(&waiting_signal));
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
