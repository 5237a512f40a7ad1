// Names for the files that benchmarks write and then remove.
#pragma once

typedef struct {
    char text[1024];
} ScratchPath;

// A new random name in the system's temporary folder.
ScratchPath benchmark_scratch_path(const char *ending);
