// Works on a list of items on several threads, and hands the results back in the list's order.
#pragma once

#include "base/error.h"

typedef struct {
    size_t count;
    size_t result_size;
    // Computes one result. It runs on any thread, so it must not print. `result` begins as zeroes.
    void (*work)(const void *context, size_t index, void *result);
    // Receives each result in order, on the caller's thread, and frees whatever the result points
    // to.
    void (*deliver)(void *context, size_t index, void *result);
    void *context;
} OrderedWork;

// Only a few results wait at a time, however long the list.
bool ordered_work_run(OrderedWork work, int32_t threads, Error *error);
