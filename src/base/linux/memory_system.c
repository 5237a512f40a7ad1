#include "base/memory.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 1 << 21 };

void memory_prefer_huge_pages(char *block, size_t size) {
    const size_t before_first = -(uintptr_t)block % HUGE_PAGE;
    if (block && size >= before_first + HUGE_PAGE) {
        madvise(block + before_first, (size - before_first) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
}

uint64_t memory_installed_bytes(void) {
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

uint64_t memory_peak_bytes(void) {
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) {
        return 0;
    }
    static const char key[] = "VmHWM:";
    uint64_t kibibytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);) {
        if (strncmp(line, key, strlen(key)) == 0) {
            kibibytes = strtoull(line + strlen(key), NULL, 10);
        }
    }
    fclose(status);
    return kibibytes * 1024;
}

void memory_reset_peak(void) {
    malloc_trim(0);
    FILE *control = fopen("/proc/self/clear_refs", "w");
    if (control) {
        fputs("5", control); // see proc(5)
        fclose(control);
    }
}
