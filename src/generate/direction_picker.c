#include "generate/direction_picker.h"

#include "base/bits.h"

// AVX-512 can multiply vectors of 64-bit numbers. The tuning keeps them to 256 bits, which do not
// slow the processor's clock.
#ifdef __x86_64__
#define FOR_WIDE_VECTORS __attribute__((target("avx512dq,avx512bw,avx512vl,tune=skylake-avx512")))
#define HAS_WIDE_VECTORS                                                                           \
    (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&                   \
     __builtin_cpu_supports("avx512vl"))
#else
#define FOR_WIDE_VECTORS
#define HAS_WIDE_VECTORS false
#endif

// WebAssembly calls a function for each 128-bit product, so it too gains from avoiding them.
#ifdef __wasm__
#define ROLLS_VECTORISED true
#else
#define ROLLS_VECTORISED HAS_WIDE_VECTORS
#endif

void picker_init(DirectionPicker *picker, Direction sides) {
    for (DirectionSet choices = 1; choices < 1U << sides; choices++) {
        DirectionSet left = 0;
        for (int32_t roll = 0; roll < PICKER_ROLLS; roll++) {
            left = left ? left : choices;
            picker->choice[roll][choices] = (Direction)bits_lowest(left);
            left &= left - 1;
        }
    }
}

// Vectors lack random_below()'s 128-bit product, so this uses 60 / 2^64 = (1 - 1/16) / 2^58.
FOR_WIDE_VECTORS static Random roll_vectorised(uint8_t *rolls, size_t count, Random random) {
    _Static_assert(PICKER_ROLLS == 60, "the formula below assumes 60 rolls");
    for (size_t i = 0; i < count; i++) {
        const uint64_t bits = random_next(&random);
        rolls[i] = (uint8_t)((bits - bits / 16 - (bits % 16 != 0)) >> 58);
    }
    return random;
}

static Random roll_scalar(uint8_t *rolls, size_t count, Random random) {
    for (size_t i = 0; i < count; i++) {
        rolls[i] = (uint8_t)random_below(&random, PICKER_ROLLS);
    }
    return random;
}

Random picker_roll_many(uint8_t *rolls, size_t count, Random random) {
    return (ROLLS_VECTORISED ? roll_vectorised : roll_scalar)(rolls, count, random);
}
