// Our own random numbers, so that a seed gives the same maze on every machine. The stream is a
// counter passed through a mixing function (SplitMix64), so no draw waits for the one before it.
#pragma once

#include "base/common.h"

typedef struct {
    uint64_t counter;
} Random;

static ALWAYS_INLINE uint64_t random_mix(uint64_t value) {
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

static inline Random random_from_seed(uint64_t seed) {
    return (Random){random_mix(seed)};
}

static ALWAYS_INLINE uint64_t random_next(Random *random) {
    random->counter += UINT64_C(0x9e3779b97f4a7c15);
    return random_mix(random->counter);
}

// A hash of the seed and two numbers. It does not advance the stream, so calls may be in any order.
static ALWAYS_INLINE uint64_t random_at(Random random, uint64_t first, uint64_t second) {
    random.counter += first * UINT64_C(0xd1342543de82ef95) + second * UINT64_C(0xaf251af3b0f025b5);
    return random_next(&random);
}

// Extracts a number below `limit` from random `bits`, and leaves the unused randomness in them, so
// that one draw serves several small choices. Keep the product of the limits far below 2^64.
static ALWAYS_INLINE uint64_t random_extract(uint64_t *bits, uint64_t limit) {
    const __uint128_t product = (__uint128_t)*bits * limit;
    *bits = (uint64_t)product;
    return (uint64_t)(product >> 64);
}

// From 0 to limit - 1. The bias, limit / 2^64, is too small to see and saves a retry loop.
static ALWAYS_INLINE uint64_t random_below(Random *random, uint64_t limit) {
    uint64_t bits = random_next(random);
    return random_extract(&bits, limit);
}

// Differs from call to call, and is short enough to read out or type.
uint64_t random_fresh_seed(void);
