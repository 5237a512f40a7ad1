#include "cli/interrupt.h"

#include "base/path.h"
#include "cli/child.h"
#include "cli/process.h"

#include <assert.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_int writers;
static atomic_int waiting_signal;

// The temporary files to remove on an interrupt. A command has at most two outputs open, and a slot
// is free again once its file no longer exists.
static char temporary_files[2][LONGEST_PATH];

static void end_program(void) {
    for (size_t i = 0; i < COUNT_OF(temporary_files); i++) {
        unlink(temporary_files[i]);
    }
    child_stop_all();
    process_end_by(atomic_load(&waiting_signal));
}

static void on_signal(int number) {
    atomic_store(&waiting_signal, number);
    if (atomic_load(&writers) == 0) {
        end_program();
    }
}

void interrupt_catch(void) {
    process_catch_interrupts(on_signal);
}

void interrupt_defer(const char *path) {
    if (!path_is_standard(path)) {
        atomic_fetch_add(&writers, 1);
        interrupt_catch();
    }
}

void interrupt_resume(const char *path) {
    assert(path_is_standard(path) || atomic_load(&writers) > 0);
    if (!path_is_standard(path) && atomic_fetch_sub(&writers, 1) == 1 && interrupt_is_waiting()) {
        end_program();
    }
}

Output *interrupt_open_output(const char *path, Error *error) {
    // Opening a named pipe blocks until it has a reader, so an interrupt must not wait for that. A
    // pipe has no temporary file to remove anyway.
    if (path_is_standard(path) || disk_look_up(path).kind == ENTRY_STREAM) {
        return output_open(path, error);
    }
    interrupt_defer(path);
    Output *output = output_open(path, error);
    if (output) {
        snprintf(temporary_files[path_exists(temporary_files[0]) ? 1 : 0], LONGEST_PATH, "%s",
                 output_temporary_path(output));
    }
    interrupt_resume(path);
    return output;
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
