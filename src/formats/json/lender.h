// yajl never checks an allocation. A lender makes them for it, jumps out if one fails, and keeps a
// list so that nothing leaks then.
#pragma once

#include <setjmp.h>
#include <yajl/yajl_common.h>

// It begins as zeroes.
typedef struct {
    jmp_buf out_of_memory;
    void *blocks[16]; // a parser holds seven, and its message one more
} Lender;

yajl_alloc_funcs lender_functions(Lender *lender);
void lender_take_back_all(Lender *lender);
