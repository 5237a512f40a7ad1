// A steady clock for frames and benchmarks.
#pragma once

// Seconds since some fixed moment.
double clock_seconds(void);

// Returns at once for no time, or less.
void clock_sleep(double seconds);
