// Makes numbered pieces of work in parallel on workers, and hands them to the caller in order. Only
// a few exist at a time, so memory does not grow with their number.
#pragma once

#include "base/error.h"
#include "base/progress.h"

enum { MOST_WORKERS = 1024 }; // that a user may ask for

typedef struct {
    uint64_t count;
    // Runs on a worker, and returns the piece, or NULL on failure. If it can be slow it should
    // report `progress`, from 0 to 1, which is also how it learns that it has been cancelled.
    void *(*make)(const void *context, uint64_t index, Progress progress, Error *error);
    bool (*take)(void *context, uint64_t index, void *piece, Error *error); // caller's thread
    void (*destroy)(void *piece); // called on every piece, taken or not
    const void *make_context;
    void *take_context;
    int32_t threads;   // with under 2, the caller does it all
    Progress progress; // only ever called on the caller's thread
} Pipeline;

bool pipeline_run(const Pipeline *pipeline, Error *error);
