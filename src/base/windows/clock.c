#include "base/clock.h"

#include <windows.h>

double clock_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

static double seconds_of(FILETIME time) {
    return ((double)time.dwHighDateTime * 0x1p32 + (double)time.dwLowDateTime) * 1e-7;
}

double clock_thread_seconds(void) {
    FILETIME created;
    FILETIME ended;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        timeBeginPeriod(1); // or a sleep may run over by a whole frame
        Sleep((DWORD)(seconds * 1000));
        timeEndPeriod(1);
    }
}
