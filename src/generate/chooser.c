#include "generate/chooser.h"

#include "base/bits.h"

// Vectors that multiply 64-bit numbers. GCC for Windows cannot align its stack for them.
#if defined(__x86_64__) && !defined(_WIN32)
#define FOR_WIDE_VECTORS __attribute__((target("avx512dq,avx512bw")))
#define HAS_WIDE_VECTORS (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"))
#else
#define FOR_WIDE_VECTORS
#define HAS_WIDE_VECTORS false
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

// This is random_below() in halves, since no vector has a product of 128 bits.
FOR_WIDE_VECTORS static Random roll_side_by_side(uint8_t *faces, size_t count, Random random) {
    for (size_t i = 0; i < count; i++) {
        const uint64_t bits = random_next(&random);
        const uint64_t carry = (bits & UINT32_MAX) * CHOOSER_FACES >> 32;
        faces[i] = (uint8_t)(((bits >> 32) * CHOOSER_FACES + carry) >> 32);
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
    return (HAS_WIDE_VECTORS ? roll_side_by_side : roll_in_turn)(faces, count, random);
}
