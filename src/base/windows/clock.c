#include "base/clock.h"

#include <windows.h>

double clock_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        timeBeginPeriod(1); // or a sleep may run over by a whole frame
        Sleep((DWORD)(seconds * 1000));
        timeEndPeriod(1);
    }
}
