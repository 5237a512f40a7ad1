#include "base/bit_list.h"

#include "base/bits.h"

// Each bit doubles the table: it is absent from the first half, and leads the lists of the second.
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
    uint64_t places; // a byte each
    size_t count;
} lists[256] = {BIT_7(UINT64_C(0), 0)};

size_t bit_list(uint64_t word, uint8_t places[BIT_LIST_ROOM]) {
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t first = 0; first < 64; first += 8) {
        const uint8_t byte = (uint8_t)(word >> first);
        bytes_store(&places[count], lists[byte].places + first * EACH_BYTE);
        count += lists[byte].count;
    }
    return count;
}
