#include "cli/bench/scratch_path.h"

#include "base/disk.h"
#include "base/path.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>

ScratchPath benchmark_scratch_path(const char *ending) {
    char folder[LONGEST_PATH];
    ScratchPath path;
    snprintf(path.text, sizeof path.text, "%smazewalk-bench-%" PRIu64 ".%s",
             disk_temporary_folder(folder), random_fresh_seed(), ending);
    return path;
}
