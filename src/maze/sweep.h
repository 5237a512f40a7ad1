// Work that goes over the whole of a source, a window at a time, on several threads.
#pragma once

#include "maze/source.h"

typedef struct {
    const Source *source;
    int32_t threads;
    Progress progress;
} Sweep;

typedef struct {
    void (*visit)(void *context, const Maze *window);
    void *context;
} WindowVisitor;

// Shows every cell once, on the caller's thread.
bool sweep_windows(Sweep sweep, WindowVisitor visitor, Error *error);

// Makes a maze of all its cells, for the caller to destroy. Refuses one that memory cannot hold
// with `spare_bits` more for each cell.
bool sweep_load(Sweep sweep, int32_t spare_bits, Maze *whole, Error *error);
