#include "generate/chooser.h"

#include "base/bits.h"

// Vectors that multiply 64-bit numbers. The tuning keeps them to 256 bits, which do not slow the
// processor's clock.
#ifdef __x86_64__
#define FOR_WIDE_VECTORS __attribute__((target("avx512dq,avx512bw,avx512vl,tune=skylake-avx512")))
#define HAS_WIDE_VECTORS                                                                           \
    (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&                   \
     __builtin_cpu_supports("avx512vl"))
#else
#define FOR_WIDE_VECTORS
#define HAS_WIDE_VECTORS false
#endif

// WebAssembly calls a function for each product of 128 bits.
#ifdef __wasm__
#define ROLLS_SIDE_BY_SIDE true
#else
#define ROLLS_SIDE_BY_SIDE HAS_WIDE_VECTORS
#endif

void chooser_init(Chooser *chooser, Grid grid) {
    for (DirectionSet choices = 1; choices <= grid_all_directions(grid); choices++) {
        DirectionSet left = 0;
        for (int32_t face = 0; face < CHOOSER_FACES; face++) {
            left = left ? left : choices;
            chooser->choice[face][choices] = (Direction)bits_lowest(left);
            left &= left - 1;
        }
    }
}

// No vector has random_below()'s product of 128 bits, but 60 / 2^64 is also (1 - 1/16) / 2^58.
FOR_WIDE_VECTORS static Random roll_side_by_side(uint8_t *faces, size_t count, Random random) {
    _Static_assert(CHOOSER_FACES == 60, "the sum below is for this die");
    for (size_t i = 0; i < count; i++) {
        const uint64_t bits = random_next(&random);
        faces[i] = (uint8_t)((bits - bits / 16 - (bits % 16 != 0)) >> 58);
    }
    return random;
}

static Random roll_in_turn(uint8_t *faces, size_t count, Random random) {
    for (size_t i = 0; i < count; i++) {
        faces[i] = (uint8_t)random_below(&random, CHOOSER_FACES);
    }
    return random;
}

Random chooser_roll_many(uint8_t *faces, size_t count, Random random) {
    return (ROLLS_SIDE_BY_SIDE ? roll_side_by_side : roll_in_turn)(faces, count, random);
}
