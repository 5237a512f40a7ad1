#include "base/pool.h"

#include "base/thread.h"

#include <stdlib.h>

struct Pool {
    Monitor monitor;
    Task *first;
    Task *last;
    bool closing;
    int32_t thread_count;
    Thread threads[];
};

// NULL once the pool is closing and has nothing left.
static Task *take_task(Pool *pool) {
    monitor_enter(&pool->monitor);
    while (!pool->first && !pool->closing) {
        monitor_wait(&pool->monitor);
    }
    Task *task = pool->first;
    if (task) {
        pool->first = task->next;
    }
    monitor_leave(&pool->monitor);
    return task;
}

// The worker sets `done` and the owner sets `released`. Whichever is second destroys the task.
static void drop_claim(Task *task, atomic_bool *mine, const atomic_bool *theirs) {
    Pool *pool = task->pool;
    monitor_enter(&pool->monitor);
    const bool last = atomic_load(theirs);
    atomic_store(mine, true);
    monitor_notify(&pool->monitor);
    monitor_leave(&pool->monitor);
    if (last) {
        task->destroy(task);
    }
}

static void *work(void *argument) {
    for (Task *task = take_task(argument); task; task = take_task(argument)) {
        if (!atomic_load(&task->released)) {
            task->run(task);
        }
        drop_claim(task, &task->done, &task->released);
    }
    return NULL;
}

Pool *pool_create(int32_t thread_count, Error *error) {
    assert(thread_count > 0);
    Pool *pool = calloc(1, sizeof *pool + (size_t)thread_count * sizeof(Thread));
    if (!pool) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    monitor_init(&pool->monitor);
    for (; pool->thread_count < thread_count; pool->thread_count++) {
        if (!thread_start(&pool->threads[pool->thread_count], work, pool)) {
            pool_destroy(pool);
            FAIL(error, "cannot start %d threads; try fewer with --threads", thread_count);
            return NULL;
        }
    }
    return pool;
}

void pool_destroy(Pool *pool) {
    if (!pool) {
        return;
    }
    monitor_enter(&pool->monitor);
    pool->closing = true;
    monitor_notify(&pool->monitor);
    monitor_leave(&pool->monitor);
    for (int32_t i = 0; i < pool->thread_count; i++) {
        thread_join(&pool->threads[i]);
    }
    monitor_destroy(&pool->monitor);
    free(pool);
}

void pool_submit(Pool *pool, Task *task) {
    assert(task->run && task->destroy);
    task->pool = pool;
    task->next = NULL;
    atomic_init(&task->done, false);
    atomic_init(&task->released, false);
    monitor_enter(&pool->monitor);
    *(pool->first ? &pool->last->next : &pool->first) = task;
    pool->last = task;
    monitor_notify(&pool->monitor);
    monitor_leave(&pool->monitor);
}

void pool_run_now(Pool *pool, Task *task) {
    task->pool = pool;
    atomic_init(&task->released, false);
    task->run(task);
    atomic_init(&task->done, true);
}

bool task_done(const Task *task) {
    return atomic_load(&task->done);
}

void task_wait(const Task *task) {
    monitor_enter(&task->pool->monitor);
    while (!task_done(task)) {
        monitor_wait(&task->pool->monitor);
    }
    monitor_leave(&task->pool->monitor);
}

void task_release(Task *task) {
    assert(!atomic_load(&task->released));
    drop_claim(task, &task->released, &task->done);
}

static bool still_wanted(void *task, double share_done) {
    (void)share_done;
    return !atomic_load(&((Task *)task)->released);
}

Progress task_progress(Task *task) {
    return (Progress){still_wanted, task};
}
