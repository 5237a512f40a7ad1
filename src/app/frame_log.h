// The times and sizes of the latest frames, for medians and percentiles.
#pragma once

#include "base/common.h"

enum { FRAME_LOG_SIZE = 1 << 16 };

typedef struct {
    float values[FRAME_LOG_SIZE]; // a ring
    uint64_t count;
} FrameLog;

void frame_log_add(FrameLog *log, double value);

// The value that `share` of them do not exceed, or 0 if there are none. Sorts the log.
double frame_log_percentile(FrameLog *log, double share);
