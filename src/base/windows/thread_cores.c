#include "base/thread.h"

#include <windows.h>

int32_t thread_core_count(void) {
    return (int32_t)max_i64(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}
