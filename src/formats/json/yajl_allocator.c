#include "formats/json/yajl_allocator.h"

#include "base/common.h"

#include <stdlib.h>

// The slot that holds `block`. Pass NULL to find an empty slot.
static void **slot_of(YajlAllocator *allocator, const void *block) {
    for (size_t i = 0; i < COUNT_OF(allocator->blocks); i++) {
        if (allocator->blocks[i] == block) {
            return &allocator->blocks[i];
        }
    }
    longjmp(allocator->out_of_memory, 1);
}

static void *resize(void *context, void *block, size_t size) {
    YajlAllocator *allocator = context;
    void **slot = slot_of(allocator, block);
    void *resized = realloc(block, size);
    if (!resized) {
        longjmp(allocator->out_of_memory, 1);
    }
    *slot = resized;
    return resized;
}

static void *allocate(void *allocator, size_t size) {
    return resize(allocator, NULL, size);
}

static void release(void *allocator, void *block) {
    *slot_of(allocator, block) = NULL;
    free(block);
}

yajl_alloc_funcs yajl_allocator_functions(YajlAllocator *allocator) {
    return (yajl_alloc_funcs){allocate, resize, release, allocator};
}

void yajl_allocator_free_all(YajlAllocator *allocator) {
    for (size_t i = 0; i < COUNT_OF(allocator->blocks); i++) {
        free(allocator->blocks[i]);
    }
}
