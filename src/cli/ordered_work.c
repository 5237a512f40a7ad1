#include "cli/ordered_work.h"

#include "base/pipeline.h"

#include <stdlib.h>

static void *make_result(const void *context, uint64_t index, Progress progress, Error *error) {
    (void)progress;
    const OrderedWork *work = context;
    void *result = calloc(1, work->result_size);
    if (!result) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    work->work(work->context, (size_t)index, result);
    return result;
}

static bool take_result(void *taker, uint64_t index, void *result, Error *error) {
    (void)error;
    const OrderedWork *work = taker;
    work->deliver(work->context, (size_t)index, result);
    return true;
}

bool ordered_work_run(OrderedWork work, int32_t threads, Error *error) {
    const Pipeline pipeline = {work.count, make_result, take_result, free,
                               &work,      &work,       threads,     NO_PROGRESS};
    return pipeline_run(&pipeline, error);
}
