// Numbered pieces of work that are made side by side on workers, and taken in order by the caller.
// Only a few are ever in hand, so memory does not grow with their number.
#pragma once

#include "base/error.h"
#include "base/progress.h"

enum { MOST_WORKERS = 1024 }; // that a user may ask for

typedef struct {
    uint64_t count;
    // NULL means failure. A piece that can be slow reports its own `progress`, from 0 to 1, and so
    // learns when it is no longer wanted.
    void *(*make)(const void *plan, uint64_t index, Progress progress, Error *error);
    bool (*take)(void *taker, uint64_t index, void *piece, Error *error);
    void (*destroy)(void *piece); // called on every piece, taken or not
    const void *plan;
    void *taker;
    int32_t threads;   // with under 2, the caller does it all
    Progress progress; // only ever called on the caller's thread
} Pipeline;

bool pipeline_run(const Pipeline *pipeline, Error *error);
