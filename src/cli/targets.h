// Where `generate` and `convert` write: OUT and any answer, for one maze or a numbered series.
#pragma once

#include "cli/options.h"
#include "formats/vector/booklet.h"

typedef struct {
    const char *pattern; // in a series, {n} stands for the maze's number
    const Format *format;
    bool with_route;
    bool paged;     // the whole series goes into this one file
    bool deferring; // interrupts, from a paged target's first page
    Output *output; // these two are open from a paged target's first page
    Booklet *booklet;
} Target;

typedef struct {
    Target list[2];
    size_t count;
    uint64_t maze_count;
} Targets;

// Refuses, before any work, names that would overwrite an input or each other.
bool targets_choose(Targets *targets, const Options *options, const char *out, Error *error);

// Refuses what any of them cannot hold, and says what size to expect of a large file.
bool targets_foresee(const Targets *targets, const Options *options, const OpenMaze *maze,
                     Error *error);

// Mazes are numbered from 1.
bool target_write(Target *target, const Options *options, const OpenMaze *maze, uint64_t number,
                  Error *error);

// Puts the paged files in place, if `complete`. If not, `error` changes only to name a failed
// write.
bool targets_close(Targets *targets, bool complete, Error *error);
