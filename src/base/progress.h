// Long work reports how far it has come, and can be told to stop.
#pragma once

#include "base/common.h"

typedef struct {
    bool (*report)(void *context, double share_done); // false stops the work; may be NULL
    void *context;
} Progress;

#define NO_PROGRESS ((Progress){0})

// False means stop.
static inline bool progress_report(Progress progress, uint64_t done, uint64_t total) {
    return !progress.report || progress.report(progress.context, (double)done / (double)total);
}

// For hot loops. Count the `calls`: only one in 65,536 reaches the callback.
static ALWAYS_INLINE bool progress_tick(Progress progress, uint64_t calls, uint64_t done,
                                        uint64_t total) {
    return __builtin_expect(calls % 65536 != 0, 1) || progress_report(progress, done, total);
}
