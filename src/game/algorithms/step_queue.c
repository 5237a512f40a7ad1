#include "game/algorithms/step_queue.h"

#include <assert.h>

void step_queue_init(StepQueue *queue) {
    monitor_init(&queue->monitor);
}

void step_queue_destroy(StepQueue *queue) {
    monitor_destroy(&queue->monitor);
}

static bool send_batch(StepQueue *queue, bool last) {
    monitor_enter(&queue->monitor);
    while (queue->filled - queue->emptied == STEP_BATCHES && !queue->closed) {
        monitor_wait(&queue->monitor);
    }
    const bool open = !queue->closed;
    if (open && queue->writing.count > 0) {
        queue->batches[queue->filled++ % STEP_BATCHES] = queue->writing;
    }
    queue->finished = last;
    monitor_notify(&queue->monitor);
    monitor_leave(&queue->monitor);
    queue->writing.count = 0;
    return open;
}

static bool write_step(void *context, Step step) {
    StepQueue *queue = context;
    queue->writing.steps[queue->writing.count++] = step;
    return queue->writing.count < STEP_BATCH_SIZE || send_batch(queue, false);
}

Observer step_queue_observer(StepQueue *queue) {
    return (Observer){write_step, queue};
}

void step_queue_finish(StepQueue *queue) {
    send_batch(queue, true);
}

static void receive_batch(StepQueue *queue, bool wait) {
    monitor_enter(&queue->monitor);
    while (wait && queue->filled == queue->emptied && !queue->finished) {
        monitor_wait(&queue->monitor);
    }
    if (queue->filled > queue->emptied) {
        queue->reading = queue->batches[queue->emptied++ % STEP_BATCHES];
        queue->read_count = 0;
        monitor_notify(&queue->monitor);
    }
    monitor_leave(&queue->monitor);
}

const Step *step_queue_peek(StepQueue *queue, bool wait) {
    if (queue->read_count == queue->reading.count) {
        receive_batch(queue, wait);
    }
    return queue->read_count < queue->reading.count ? &queue->reading.steps[queue->read_count]
                                                    : NULL;
}

void step_queue_skip(StepQueue *queue) {
    assert(queue->read_count < queue->reading.count);
    queue->read_count++;
}

bool step_queue_exhausted(StepQueue *queue) {
    monitor_enter(&queue->monitor);
    const bool drained = queue->finished && queue->filled == queue->emptied;
    monitor_leave(&queue->monitor);
    return drained && queue->read_count == queue->reading.count;
}

void step_queue_close(StepQueue *queue) {
    monitor_enter(&queue->monitor);
    queue->closed = true;
    monitor_notify(&queue->monitor);
    monitor_leave(&queue->monitor);
}
