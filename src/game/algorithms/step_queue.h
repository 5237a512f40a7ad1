// Carries an algorithm's steps from its worker to the frame loop. It is bounded, so the algorithm
// runs only a little ahead of what is shown. Steps travel in batches, so that the lock is seldom
// taken.
#pragma once

#include "base/thread.h"
#include "maze/observer.h"

enum { STEP_BATCH_SIZE = 1024, STEP_BATCHES = 128 };

typedef struct {
    Step steps[STEP_BATCH_SIZE];
    size_t count;
} StepBatch;

typedef struct {
    Monitor monitor;
    uint64_t filled, emptied; // batches so far
    bool finished, closed;
    StepBatch batches[STEP_BATCHES];

    StepBatch writing; // the worker's alone
    StepBatch reading; // the reader's alone, like the next
    size_t read_count;
} StepQueue;

// The memory must be zeroed.
void step_queue_init(StepQueue *queue);
void step_queue_destroy(StepQueue *queue);

// For the worker. The observer blocks while the queue is full, and says "stop" once it is closed.
Observer step_queue_observer(StepQueue *queue);
void step_queue_finish(StepQueue *queue);

// For the reader. NULL at the end or, unless it may `wait`, when the worker has fallen behind.
const Step *step_queue_peek(StepQueue *queue, bool wait);
void step_queue_skip(StepQueue *queue);
bool step_queue_exhausted(StepQueue *queue);
void step_queue_close(StepQueue *queue);
