#include "cli/process.h"

#include "base/common.h"

#include <signal.h>
#include <unistd.h>

void process_prepare(void) {
    // Past a file size limit, a write should fail and be cleaned up rather than kill us.
    signal(SIGXFSZ, SIG_IGN);
}

bool process_make_pipe(int ends[2]) {
    return pipe(ends) == 0;
}

void process_catch_interrupts(void (*handler)(int number)) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction action;
        // A signal that was already ignored, as under nohup, stays ignored.
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = handler;
            sigaction(numbers[i], &action, NULL);
        }
    }
}

void process_end_by(int number) {
    signal(number, SIG_DFL);
    raise(number);
}
