#include "app/frame_log.h"

#include <math.h>
#include <stdlib.h>

void frame_log_add(FrameLog *log, double value) {
    log->values[log->count++ % FRAME_LOG_SIZE] = (float)value;
}

static int compare_floats(const void *first, const void *second) {
    const float a = *(const float *)first;
    const float b = *(const float *)second;
    return (a > b) - (a < b);
}

double frame_log_percentile(FrameLog *log, double share) {
    const size_t count = log->count < FRAME_LOG_SIZE ? (size_t)log->count : FRAME_LOG_SIZE;
    if (count == 0) {
        return 0;
    }
    qsort(log->values, count, sizeof log->values[0], compare_floats);
    return (double)log->values[(size_t)fmax(ceil(share * (double)count), 1) - 1];
}
