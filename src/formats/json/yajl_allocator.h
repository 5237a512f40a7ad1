// An allocator for yajl, which never checks for NULL. It calls longjmp() when memory runs out, and
// keeps a list of yajl's blocks so that they can still be freed.
#pragma once

#include <setjmp.h>
#include <yajl/yajl_common.h>

// Initialise it to zeroes.
typedef struct {
    jmp_buf out_of_memory;
    void *blocks[16]; // a parser holds seven, and its message one more
} YajlAllocator;

yajl_alloc_funcs yajl_allocator_functions(YajlAllocator *allocator);
void yajl_allocator_free_all(YajlAllocator *allocator);
