// Arrays that grow. Release `items` with free().
#pragma once

#include "base/memory.h"

#define LIST_OF(Item)                                                                              \
    struct {                                                                                       \
        Item *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

// False means out of memory.
#define LIST_ADD(list, item)                                                                       \
    (RESERVE((list).items, (list).count, (list).capacity) &&                                       \
     ((list).items[(list).count++] = (item), true))
