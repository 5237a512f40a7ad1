// Prints results, messages and a progress meter. Control characters are replaced, since the text
// may hold users' file names.
#pragma once

#include "base/progress.h"

// One line of a result, on standard output.
PRINTF_LIKE(1) void terminal_print(const char *format, ...);

// One line of a message, on standard error.
PRINTF_LIKE(1) void terminal_say(const char *format, ...);

// A line about or from another program, on standard error, after up to two names that may be NULL.
// Any thread may call it, since no meter is on show while a program runs.
void terminal_relay(const char *first_name, const char *second_name, const char *line);

// Shows the progress of slow work, if standard error is a terminal, and stops it for an interrupt.
Progress terminal_progress(const char *activity);
void terminal_progress_end(void);

// Over a series of mazes, the meter also says which one has been reached, counting from 1.
void terminal_series_at(uint64_t number, uint64_t count);
void terminal_series_end(void);
