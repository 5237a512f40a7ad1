// Ctrl+C and its like end the program at once, unless a file is being written. Then they stop the
// writing, and end the program as soon as the temporary file has been removed.
#pragma once

#include "base/progress.h"

// A pair of these goes round each write to `path`, on any thread. Standard output has nothing to
// remove, and may be stuck behind a full pipe.
void interrupt_defer(const char *path);
void interrupt_resume(const char *path);

bool interrupt_is_waiting(void);

// Shows nothing, and says "stop" once one is waiting.
Progress interrupt_progress(void);
