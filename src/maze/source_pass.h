// One pass over every cell of a source, which is read a window at a time on several threads.
#pragma once

#include "maze/source.h"

typedef struct {
    const Source *source;
    int32_t threads;
    Progress progress;
} SourcePass;

typedef struct {
    void (*visit)(void *context, const Maze *window);
    void *context;
} WindowVisitor;

// Calls the visitor, on the caller's thread, with windows that together cover the maze once.
bool source_pass_visit(SourcePass pass, WindowVisitor visitor, Error *error);

// Copies all the cells into one maze, for the caller to destroy. Refuses one that memory cannot
// hold with `spare_bits` more for each cell.
bool source_pass_load(SourcePass pass, int32_t spare_bits, Maze *whole, Error *error);
