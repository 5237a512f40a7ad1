#include "base/bit_list.h"

#include "base/bits.h"

// BIT_n doubles the table: its first half has bit n clear, and its second half lists n first.
#define BIT_0(list, count)                                                                         \
    {list, count}, {                                                                               \
        (list) << 8, (count) + 1                                                                   \
    }
#define BIT_1(list, count) BIT_0(list, count), BIT_0((list) << 8 | 1, (count) + 1)
#define BIT_2(list, count) BIT_1(list, count), BIT_1((list) << 8 | 2, (count) + 1)
#define BIT_3(list, count) BIT_2(list, count), BIT_2((list) << 8 | 3, (count) + 1)
#define BIT_4(list, count) BIT_3(list, count), BIT_3((list) << 8 | 4, (count) + 1)
#define BIT_5(list, count) BIT_4(list, count), BIT_4((list) << 8 | 5, (count) + 1)
#define BIT_6(list, count) BIT_5(list, count), BIT_5((list) << 8 | 6, (count) + 1)
#define BIT_7(list, count) BIT_6(list, count), BIT_6((list) << 8 | 7, (count) + 1)

// The set bits of every byte.
static const struct {
    uint64_t positions; // a byte each
    size_t count;
} lists[256] = {BIT_7(UINT64_C(0), 0)};

size_t bit_list(uint64_t word, uint8_t positions[BIT_LIST_CAPACITY]) {
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t first = 0; first < 64; first += 8) {
        const uint8_t byte = (uint8_t)(word >> first);
        bytes_store(&positions[count], lists[byte].positions + first * EACH_BYTE);
        count += lists[byte].count;
    }
    return count;
}
