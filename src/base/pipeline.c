#include "base/pipeline.h"

#include "base/memory.h"
#include "base/pool.h"

#include <stdlib.h>

enum { SPARE_JOBS = 2 }; // so that no worker idles while the caller takes a piece

typedef struct {
    Task task;
    const Pipeline *pipeline;
    uint64_t index;
    void *piece;
    Error error;
} Job;

static void run_job(Task *task) {
    Job *job = (Job *)task;
    job->piece = job->pipeline->make(job->pipeline->plan, job->index, &job->error);
}

static void destroy_piece(Task *task) {
    Job *job = (Job *)task;
    if (job->piece) {
        job->pipeline->destroy(job->piece);
    }
}

static Job job_for(const Pipeline *pipeline, uint64_t index) {
    return (Job){{.run = run_job, .destroy = destroy_piece}, pipeline, index, NULL, {0}};
}

static bool take_piece(const Job *job, Error *error) {
    const Pipeline *pipeline = job->pipeline;
    if (!job->piece) {
        *error = job->error;
        return false;
    }
    return pipeline->take(pipeline->taker, job->index, job->piece, error) &&
           (progress_report(pipeline->progress, job->index + 1, pipeline->count) ||
            FAIL_STOPPED(error));
}

static bool run_alone(const Pipeline *pipeline, Error *error) {
    bool ok = true;
    for (uint64_t index = 0; ok && index < pipeline->count; index++) {
        Job job = job_for(pipeline, index);
        run_job(&job.task);
        ok = take_piece(&job, error);
        destroy_piece(&job.task);
    }
    return ok;
}

static bool run_on_pool(const Pipeline *pipeline, Pool *pool, Job *ring, uint64_t ring_size,
                        Error *error) {
    uint64_t begun = 0;
    uint64_t ended = 0;
    bool ok = true;
    for (; ok && ended < pipeline->count; ended++) {
        for (; begun < pipeline->count && begun < ended + ring_size; begun++) {
            ring[begun % ring_size] = job_for(pipeline, begun);
            pool_submit(pool, &ring[begun % ring_size].task);
        }
        Job *oldest = &ring[ended % ring_size];
        task_wait(&oldest->task);
        ok = take_piece(oldest, error);
        task_release(&oldest->task);
    }
    for (; ended < begun; ended++) {
        task_release(&ring[ended % ring_size].task);
    }
    return ok;
}

bool pipeline_run(const Pipeline *pipeline, Error *error) {
    if (pipeline->threads < 2 || pipeline->count < 2) {
        return run_alone(pipeline, error);
    }
    const int32_t threads = pipeline->count < (uint64_t)pipeline->threads ? (int32_t)pipeline->count
                                                                          : pipeline->threads;
    const uint64_t ring_size = (uint64_t)threads + SPARE_JOBS;
    Job *ring = memory_zeroed(ring_size, sizeof *ring);
    if (!ring) {
        return FAIL_NO_MEMORY(error);
    }
    Pool *pool = pool_create(threads, error);
    const bool ok = pool && run_on_pool(pipeline, pool, ring, ring_size, error);
    pool_destroy(pool);
    free(ring);
    return ok;
}
