// Sorts in linear time, which a model's millions of corners and edges need.
#pragma once

#include "base/common.h"

typedef struct {
    uint32_t major, minor; // the key
    uint32_t value;
} SortItem;

static inline bool sort_keys_equal(SortItem a, SortItem b) {
    return a.major == b.major && a.minor == b.minor;
}

// Items with equal keys stay in order. False means out of memory.
bool radix_sort(SortItem *items, size_t count);
