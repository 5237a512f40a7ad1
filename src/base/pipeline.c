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

// Each slot of the ring has every `ring_size`th piece in its turn.
static bool run_on_pool(const Pipeline *pipeline, Pool *pool, Job *ring, uint64_t ring_size,
                        Error *error) {
    bool ok = true;
    bool any_begun = true;
    for (uint64_t first = 0; any_begun; first += ring_size) {
        any_begun = false;
        for (uint64_t slot = 0; slot < ring_size; slot++) {
            Job *job = &ring[slot];
            if (job->pipeline) {
                task_wait(&job->task);
                ok = ok && take_piece(job, error);
                task_release(&job->task);
                job->pipeline = NULL;
            }
            if (ok && first + slot < pipeline->count) {
                *job = job_for(pipeline, first + slot);
                pool_submit(pool, &job->task);
                any_begun = true;
            }
        }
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
