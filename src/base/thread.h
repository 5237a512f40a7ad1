// Threads, locks and conditions: the only place that names pthreads.
#pragma once

#include "base/common.h"

#include <pthread.h>

// A lock, with one condition that stands for "something behind this lock has changed".
typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
} Monitor;

void monitor_init(Monitor *monitor);
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
void monitor_wait(Monitor *monitor);
void monitor_notify(Monitor *monitor);

typedef struct {
    pthread_t handle;
} Thread;

bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument);
void thread_join(Thread *thread);
int32_t thread_core_count(void);
