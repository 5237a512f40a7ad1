// Ctrl+C and its like end the program at once, and leave no temporary file behind.
#pragma once

#include "base/output.h"
#include "base/progress.h"

// As output_open(). An interrupt removes the output's temporary file, whatever its writer is doing.
Output *interrupt_open_output(const char *path, Error *error);

// For code that opens `path` by itself: between these two, an interrupt waits for the write to end.
// Standard output has nothing to remove, and may be stuck behind a full pipe, so it never waits.
void interrupt_defer(const char *path);
void interrupt_resume(const char *path);

bool interrupt_is_waiting(void);

// Shows nothing, and says "stop" once one is waiting.
Progress interrupt_progress(void);
