#include "base/memory.h"

#include <windows.h>

#include <psapi.h>

// Large pages need a privilege that users lack.
// NOLINTNEXTLINE(readability-non-const-parameter)
void memory_prefer_huge_pages(char *block, size_t size) {
    (void)block, (void)size;
}

uint64_t memory_installed_bytes(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

uint64_t memory_peak_bytes(void) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

// Windows cannot reset the peak, so there it covers the whole run.
void memory_reset_peak(void) {
}
