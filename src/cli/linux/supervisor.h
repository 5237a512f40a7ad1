// A process that stands between us and a child, to clean up after it. It adopts the child's
// orphans, so even one that has left its process group is found, and it outlives us if we are
// killed.
#pragma once

#include <sys/types.h>

typedef struct {
    const char *const *words, *const *environment;
    int streams[3]; // to become the child's standard input, output and error
    int report;     // a pipe for the two ints below
    pid_t parent;
} Supervision;

// Call it in a new fork, with every signal blocked. It starts the child, and reports 0 or the errno
// that prevented that. When the child ends, or SIGTERM comes, or the thread that forked is gone, it
// kills all that is left, and reports the child's wait status. It holds the streams open until
// then.
_Noreturn void supervisor_run(const Supervision *supervision);
