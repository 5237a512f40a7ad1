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

enum { PROGRESS_TICKS_A_REPORT = 1 << 16 };

// For hot loops. `calls` is the caller's count of its calls, and only one call in
// PROGRESS_TICKS_A_REPORT reaches the callback.
static ALWAYS_INLINE bool progress_tick(Progress progress, uint64_t calls, uint64_t done,
                                        uint64_t total) {
    return __builtin_expect(calls % PROGRESS_TICKS_A_REPORT != 0, 1) ||
           progress_report(progress, done, total);
}

// One step of a longer job, which covers the shares `from` to `to` of the whole.
typedef struct {
    Progress whole;
    double from, to;
} ProgressRange;

static inline bool progress_report_in_range(void *context, double share_done) {
    const ProgressRange *range = context;
    return range->whole.report(range->whole.context,
                               range->from + (range->to - range->from) * share_done);
}

// A Progress whose 0 to 1 is mapped onto `range`, which must outlast it.
static inline Progress progress_in_range(ProgressRange *range) {
    return range->whole.report ? (Progress){progress_report_in_range, range} : NO_PROGRESS;
}

// Step `index`, from 0, of `count` equal ones.
static inline ProgressRange progress_step(Progress whole, uint64_t index, uint64_t count) {
    assert(index < count);
    return (ProgressRange){whole, (double)index / (double)count,
                           (double)(index + 1) / (double)count};
}
