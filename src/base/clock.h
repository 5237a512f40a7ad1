// A steady clock for frames and benchmarks.
#pragma once

// Seconds since some fixed moment.
double clock_seconds(void);

// The processor time that the calling thread has used, in seconds.
double clock_thread_seconds(void);

// Returns at once for no time, or less.
void clock_sleep(double seconds);
