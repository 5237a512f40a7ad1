// The few macros and integer helpers that every folder uses.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define ALWAYS_INLINE inline __attribute__((always_inline))

#ifdef __clang__
#define PRINTF_DIALECT printf
#else
#define PRINTF_DIALECT gnu_printf // on Windows, gcc takes plain printf for Microsoft's
#endif
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_DIALECT, format_at, (format_at) + 1)))

static inline int64_t min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp_i64(int64_t value, int64_t least, int64_t most) {
    return min_i64(max_i64(value, least), most);
}

static inline int64_t gcd_i64(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static inline int64_t divide_up(int64_t dividend, int64_t divisor) {
    assert(dividend >= 0 && divisor > 0);
    return (dividend + divisor - 1) / divisor;
}
