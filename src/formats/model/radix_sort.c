#include "formats/model/radix_sort.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 9, DIGITS = 1 << DIGIT_BITS };

static uint64_t key_of(SortItem item) {
    return (uint64_t)item.major << 32 | item.minor;
}

static void sort_by_digit(const SortItem *from, SortItem *to, size_t count, int32_t shift) {
    size_t places[DIGITS] = {0};
    for (size_t i = 0; i < count; i++) {
        places[key_of(from[i]) >> shift & (DIGITS - 1)]++;
    }
    for (size_t digit = 0, before = 0; digit < DIGITS; digit++) {
        before += places[digit];
        places[digit] = before - places[digit];
    }
    for (size_t i = 0; i < count; i++) {
        to[places[key_of(from[i]) >> shift & (DIGITS - 1)]++] = from[i];
    }
}

bool radix_sort(SortItem *items, size_t count) {
    SortItem *spare = memory_zeroed(count, sizeof *spare);
    if (!spare) {
        return false;
    }
    uint64_t varying = 0; // bits that are the same in every key need no pass
    for (size_t i = 0; i < count; i++) {
        varying |= key_of(items[i]) ^ key_of(items[0]);
    }
    SortItem *sorted = items;
    while (varying) {
        const int32_t shift = __builtin_ctzll(varying);
        SortItem *next = sorted == items ? spare : items;
        sort_by_digit(sorted, next, count, shift);
        sorted = next;
        varying &= ~((uint64_t)(DIGITS - 1) << shift);
    }
    if (sorted != items) {
        memcpy(items, sorted, count * sizeof *items);
    }
    free(spare);
    return true;
}
