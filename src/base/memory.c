#include "base/memory.h"

#include <stdlib.h>

void *memory_zeroed(uint64_t count, size_t item_size) {
    if (count > PTRDIFF_MAX / item_size) {
        return NULL;
    }
    char *block = calloc(count ? (size_t)count : 1, item_size);
    memory_prefer_huge_pages(block, (size_t)count * item_size);
    return block;
}

void *memory_grow(void *items, size_t count, size_t *capacity, size_t item_size) {
    const size_t wanted = count < 32 ? 64 : 2 * count;
    void *grown = wanted <= PTRDIFF_MAX / item_size ? realloc(items, wanted * item_size) : NULL;
    if (!grown) {
        return items;
    }
    *capacity = wanted;
    return grown;
}
