#include "formats/json/lender.h"

#include "base/common.h"

#include <stdlib.h>

// NULL finds a free one.
static void **slot_of(Lender *lender, const void *block) {
    for (size_t i = 0; i < COUNT_OF(lender->blocks); i++) {
        if (lender->blocks[i] == block) {
            return &lender->blocks[i];
        }
    }
    longjmp(lender->out_of_memory, 1);
}

static void *resize(void *context, void *block, size_t size) {
    Lender *lender = context;
    void **slot = slot_of(lender, block);
    void *resized = realloc(block, size);
    if (!resized) {
        longjmp(lender->out_of_memory, 1);
    }
    *slot = resized;
    return resized;
}

static void *lend(void *lender, size_t size) {
    return resize(lender, NULL, size);
}

static void take_back(void *lender, void *block) {
    *slot_of(lender, block) = NULL;
    free(block);
}

yajl_alloc_funcs lender_functions(Lender *lender) {
    return (yajl_alloc_funcs){lend, resize, take_back, lender};
}

void lender_take_back_all(Lender *lender) {
    for (size_t i = 0; i < COUNT_OF(lender->blocks); i++) {
        free(lender->blocks[i]);
    }
}
