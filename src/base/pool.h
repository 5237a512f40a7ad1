// Worker threads that run tasks in the order given. An owner that no longer wants a task releases
// it without waiting, so a frame never has to block.
#pragma once

#include "base/error.h"
#include "base/progress.h"

#include <stdatomic.h>

typedef struct Pool Pool;
typedef struct Task Task;

// The first member of a larger struct, which holds the task's inputs and results.
struct Task {
    void (*run)(Task *task);
    void (*destroy)(Task *task); // called once the task is both done and released

    Pool *pool;
    Task *next;
    atomic_bool done;
    atomic_bool released;
};

Pool *pool_create(int32_t thread_count, Error *error);
void pool_destroy(Pool *pool); // release every task first
void pool_submit(Pool *pool, Task *task);

// Runs it on the caller's own thread instead.
void pool_run_now(Pool *pool, Task *task);

// Once a task is done, its owner may read the results.
bool task_done(const Task *task);
void task_wait(const Task *task);

// Ends the owner's use. A task that has not started never will; one that is running is told to
// stop through task_progress().
void task_release(Task *task);
Progress task_progress(Task *task);
