#include "base/memory.h"

#include <emscripten/heap.h>

// NOLINTNEXTLINE(readability-non-const-parameter): other systems change the block
void memory_prefer_huge_pages(char *block, size_t size) {
    (void)block, (void)size;
}

uint64_t memory_installed_bytes(void) {
    return emscripten_get_heap_max();
}

// A page's memory never shrinks.
uint64_t memory_peak_bytes(void) {
    return emscripten_get_heap_size();
}

void memory_reset_peak(void) {
}
