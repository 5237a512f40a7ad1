#include "cli/in_order.h"

#include "base/memory.h"
#include "base/pool.h"

#include <stdlib.h>

// Enough to keep the workers busy behind one slow item.
enum { AHEAD_A_THREAD = 2 };

typedef struct {
    Task task;
    const OrderedWork *work;
    size_t index;
    max_align_t result[];
} Job;

static void run_job(Task *task) {
    Job *job = (Job *)task;
    job->work->work(job->work->context, job->index, job->result);
}

static void destroy_job(Task *task) {
    free(task);
}

static Job *start_job(Pool *pool, const OrderedWork *work, size_t index, bool on_a_worker) {
    Job *job = calloc(1, sizeof *job + work->result_size);
    if (job) {
        job->task = (Task){.run = run_job, .destroy = destroy_job};
        job->work = work;
        job->index = index;
        (on_a_worker ? pool_submit : pool_run_now)(pool, &job->task);
    }
    return job;
}

bool in_order_run(OrderedWork work, int32_t threads, Error *error) {
    const int32_t busy = (int32_t)min_i64(threads, (int64_t)work.count);
    const int32_t workers = busy > 1 ? busy : 0;
    const size_t ring_size = (size_t)max_i64((int64_t)workers * AHEAD_A_THREAD, 1);
    Job **ring = memory_zeroed(ring_size, sizeof(Job *));
    Pool *pool = ring ? pool_create(workers, error) : NULL;
    bool ok = ring ? pool != NULL : FAIL_NO_MEMORY(error);
    size_t started = 0;
    size_t waiting = 0;
    // Each turn empties a slot of the ring, and fills it with the next item.
    for (size_t slot = 0; waiting > 0 || (ok && started < work.count);
         slot = slot + 1 < ring_size ? slot + 1 : 0) {
        Job *job = ring[slot];
        if (job) {
            task_wait(&job->task);
            work.deliver(work.context, job->index, job->result);
            task_release(&job->task);
            ring[slot] = NULL;
            waiting--;
        }
        if (ok && started < work.count) {
            ring[slot] = start_job(pool, &work, started++, workers > 0);
            ok = ring[slot] || FAIL_NO_MEMORY(error);
            waiting += ok;
        }
    }
    pool_destroy(pool);
    free(ring);
    return ok;
}
