// What the command line needs from the system that it runs on.
#pragma once

#include <stdbool.h>

// Call before anything is read or written.
void process_prepare(void);

// As pipe(), for bytes rather than text.
bool process_make_pipe(int ends[2]);

// Has Ctrl+C and its like call `handler`, on any thread, with a number that is not 0.
void process_catch_interrupts(void (*handler)(int number));

// Ends the process as that interrupt would have, had it not been caught.
void process_end_by(int number);
