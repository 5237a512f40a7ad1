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
    const size_t ring_size = 1 + (size_t)workers * AHEAD_A_THREAD;
    Job **ring = memory_zeroed(ring_size, sizeof(Job *));
    Pool *pool = ring ? pool_create(workers, error) : NULL;
    bool ok = ring ? pool != NULL : FAIL_NO_MEMORY(error);
    size_t started = 0;
    for (size_t delivered = 0; delivered < (ok ? work.count : started);) {
        if (ok && started < work.count && started - delivered < ring_size) {
            ring[started % ring_size] = start_job(pool, &work, started, workers > 0);
            ok = ring[started % ring_size] || FAIL_NO_MEMORY(error);
            started += ok;
        } else {
            Job *job = ring[delivered % ring_size];
            task_wait(&job->task);
            work.deliver(work.context, delivered++, job->result);
            task_release(&job->task);
        }
    }
    pool_destroy(pool);
    free(ring);
    return ok;
}
