#include "base/random.h"

#include <windows.h>

#include <bcrypt.h>

// The time of day moves in steps of 16 ms here, and would give the same seed twice.
uint64_t random_fresh_seed(void) {
    uint64_t bits = 0;
    BCryptGenRandom(NULL, (PUCHAR)&bits, sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return bits % 1000000000;
}
