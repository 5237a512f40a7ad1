// Allocation with 64-bit counts, and what the system knows about memory. Release with free().
#pragma once

#include "base/common.h"

// Zeroed memory, or NULL. Large blocks cost nothing until they are touched.
void *memory_zeroed(uint64_t count, size_t item_size);

// Gives an array room for twice `count` items. On failure it returns the old array, unchanged.
void *memory_grow(void *items, size_t count, size_t *capacity, size_t item_size);

// Makes sure that `items[count]` exists, growing the array if need be. False means out of memory.
#define RESERVE(items, count, capacity)                                                            \
    ((count) < (capacity) || ((items) = memory_grow(items, count, &(capacity), sizeof *(items)),   \
                              (items) && (count) < (capacity)))

// Asks for huge pages, which spare TLB misses to the algorithms that access large arrays at random.
// `block` may be NULL.
void memory_prefer_huge_pages(char *block, size_t size);

uint64_t memory_installed_bytes(void);

// The most that the process has held in RAM since the last reset.
uint64_t memory_peak_bytes(void);
void memory_reset_peak(void);
