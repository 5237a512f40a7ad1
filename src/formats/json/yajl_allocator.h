// yajl never checks an allocation. A lender makes them for it, jumps out if one fails, and keeps a
// list so that nothing leaks then.
#pragma once

#include <setjmp.h>
#include <yajl/yajl_common.h>

// It begins as zeroes.
typedef struct {
    jmp_buf out_of_memory;
    void *blocks[16]; // a parser holds seven, and its message one more
} YajlAllocator;

yajl_alloc_funcs yajl_allocator_functions(YajlAllocator *allocator);
void yajl_allocator_free_all(YajlAllocator *allocator);
