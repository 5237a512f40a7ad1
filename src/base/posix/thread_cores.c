#include "base/thread.h"

#include <unistd.h>

int32_t thread_core_count(void) {
    return (int32_t)max_i64(sysconf(_SC_NPROCESSORS_ONLN), 1);
}
