// Where `generate` and `convert` write: OUT and any answer, for one maze or a numbered series.
#pragma once

#include "cli/command.h"
#include "formats/export_file.h"
#include "formats/route_file.h"

// Longer than any path that a system accepts, so one that is cut short here still fails to open.
typedef struct {
    char text[8192];
} PathText;

typedef struct {
    const char *pattern; // in a series, {n} stands for the maze's number
    bool with_route;
    PathText path;
    ExportFile file; // the whole series, or its current file
} Target;

typedef struct {
    const Options *options;
    Target list[2];
    size_t count;
    uint64_t maze_count;
    // OUT is a book. After its last maze, each is written again with targets_write_answer().
    bool ends_with_answers;
    bool announced;
    const GivenRoute *given_route; // OUT has it in place of the best route; may be NULL
} Targets;

OutputsFunction targets_outputs;

// Refuses, before any work, names that would overwrite an input or each other.
bool targets_choose(Targets *targets, const Options *options, const char *out, Error *error);

// Prepares each output for maze `number`, counted from 1, refusing a maze that one cannot hold.
bool targets_prepare(Targets *targets, const OpenMaze *maze, uint64_t number, Error *error);

// Writes the maze that was last given to targets_prepare().
bool targets_write(Targets *targets, const OpenMaze *maze, PageOptions page, Error *error);

bool targets_write_answer(Targets *targets, const OpenMaze *maze, PageOptions page, Error *error);

// Finishes any PDF of several mazes, if `complete`. Otherwise discards it, and changes `error` only
// to report a failed write.
bool targets_close(Targets *targets, bool complete, Error *error);
