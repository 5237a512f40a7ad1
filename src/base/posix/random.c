#include "base/random.h"

#include <time.h>
#include <unistd.h>

uint64_t random_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return random_mix(nanoseconds ^ random_mix((uint64_t)getpid())) % 1000000000;
}
