#include "base/pipeline.h"

#include "base/memory.h"
#include "base/pool.h"
#include "base/thread.h"

#include <stdlib.h>

enum { SPARE_JOBS = 2 }; // so that no worker idles while the caller takes a piece

// Shared by the caller and the workers. The monitor also guards each job's `share_done` and `made`.
typedef struct {
    Monitor monitor;
    bool stopping;
} Shared;

typedef struct {
    Task task;
    const Pipeline *pipeline;
    uint64_t index;
    Shared *shared;
    double share_done;
    bool made;
    void *piece;
    Error error;
} Job;

static bool report_from_worker(void *context, double share_done) {
    Job *job = context;
    monitor_enter(&job->shared->monitor);
    job->share_done = share_done;
    const bool wanted = !job->shared->stopping;
    monitor_notify(&job->shared->monitor);
    monitor_leave(&job->shared->monitor);
    return wanted;
}

static void run_job(Task *task) {
    Job *job = (Job *)task;
    if (report_from_worker(job, 0)) {
        job->piece = job->pipeline->make(job->pipeline->make_context, job->index,
                                         (Progress){report_from_worker, job}, &job->error);
    }
    monitor_enter(&job->shared->monitor);
    job->made = true;
    monitor_notify(&job->shared->monitor);
    monitor_leave(&job->shared->monitor);
}

static void destroy_piece(Task *task) {
    Job *job = (Job *)task;
    if (job->piece) {
        job->pipeline->destroy(job->piece);
    }
}

// Passes on the job's progress until its piece is made.
static bool await_piece(const Job *job, Error *error) {
    ProgressRange range = progress_step(job->pipeline->progress, job->index, job->pipeline->count);
    Monitor *monitor = &job->shared->monitor;
    for (double share_done = 0;;) {
        monitor_enter(monitor);
        while (!job->made && job->share_done <= share_done) {
            monitor_wait(monitor);
        }
        const bool made = job->made;
        share_done = job->share_done;
        monitor_leave(monitor);
        if (made) {
            return true;
        }
        if (range.whole.report && !progress_report_in_range(&range, share_done)) {
            return FAIL_STOPPED(error);
        }
    }
}

static void stop_workers(Shared *shared) {
    monitor_enter(&shared->monitor);
    shared->stopping = true;
    monitor_leave(&shared->monitor);
}

static bool take_piece(const Job *job, Error *error) {
    const Pipeline *pipeline = job->pipeline;
    if (!job->piece) {
        *error = job->error;
        return false;
    }
    return pipeline->take(pipeline->take_context, job->index, job->piece, error) &&
           (progress_report(pipeline->progress, job->index + 1, pipeline->count) ||
            FAIL_STOPPED(error));
}

static bool run_alone(const Pipeline *pipeline, Error *error) {
    bool ok = true;
    for (uint64_t index = 0; ok && index < pipeline->count; index++) {
        Job job = {.pipeline = pipeline, .index = index};
        ProgressRange range = progress_step(pipeline->progress, index, pipeline->count);
        job.piece =
            pipeline->make(pipeline->make_context, index, progress_in_range(&range), &job.error);
        ok = take_piece(&job, error);
        destroy_piece(&job.task);
    }
    return ok;
}

// The jobs in flight are kept in a ring: piece i uses slot i % `ring_size`.
static bool run_on_pool(const Pipeline *pipeline, Pool *pool, Job *ring, uint64_t ring_size,
                        Error *error) {
    Shared shared = {0};
    monitor_init(&shared.monitor);
    bool ok = true;
    bool any_begun = true;
    for (uint64_t first = 0; any_begun; first += ring_size) {
        any_begun = false;
        for (uint64_t slot = 0; slot < ring_size; slot++) {
            Job *job = &ring[slot];
            if (job->pipeline) {
                ok = ok && await_piece(job, error) && take_piece(job, error);
                if (!ok) {
                    stop_workers(&shared);
                }
                task_wait(&job->task);
                task_release(&job->task);
                job->pipeline = NULL;
            }
            if (ok && first + slot < pipeline->count) {
                *job = (Job){{.run = run_job, .destroy = destroy_piece},
                             .pipeline = pipeline,
                             .index = first + slot,
                             .shared = &shared};
                pool_submit(pool, &job->task);
                any_begun = true;
            }
        }
    }
    monitor_destroy(&shared.monitor);
    return ok;
}

bool pipeline_run(const Pipeline *pipeline, Error *error) {
    assert(pipeline->make && pipeline->take && pipeline->destroy);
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
