// Ctrl+C and its like end the program at once, and leave no temporary file and no child behind.
#pragma once

#include "base/output.h"
#include "base/progress.h"

// Call it before starting a child. The functions below do so themselves.
void interrupt_catch(void);

// As output_open(). An interrupt removes the output's temporary file, whatever its writer is doing.
Output *interrupt_open_output(const char *path, Error *error);

// For code that opens `path` by itself: an interrupt between these two calls is held until the
// write has ended. For standard output it is never held, since there is no file to remove and the
// write may be blocked on a full pipe.
void interrupt_defer(const char *path);
void interrupt_resume(const char *path);

bool interrupt_is_waiting(void);

// A Progress that shows nothing, and cancels the work once an interrupt is waiting.
Progress interrupt_progress(void);
