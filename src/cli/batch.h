// The mazes that a list of arguments stands for, with folders opened out.
#pragma once

#include "base/path.h"
#include "cli/command.h"

typedef struct {
    const char *argument;      // a file, `-` or an ID; NULL for the recipe options
    const char *relative_name; // what to call its result inside an output folder
    bool from_folder;          // so it may turn out to be no maze at all
} BatchItem;

typedef struct {
    const Options *options;
    BatchItem *items;
    size_t count;
    bool several; // there is more than one argument, or a folder
    PathList paths;
    size_t skipped;
    Status worst;
} Batch;

bool batch_has_several(const Options *options, size_t count);

// Of the first `count` arguments. None make one item, for the recipe. Destroy it whether or not
// this succeeds.
bool batch_create(Batch *batch, const Options *options, size_t count, Error *error);
void batch_destroy(Batch *batch);

// Several mazes are worked on side by side, so only a single one shows its progress.
Progress batch_progress(const Batch *batch, const char *activity);

// A single maze's seed and notes are told at once. Those of several wait for batch_begin_report(),
// so that any thread may open them.
bool batch_open(const Batch *batch, const BatchItem *item, OpenMaze *maze, Error *error);
void batch_begin_report(const Batch *batch, const BatchItem *item, const OpenMaze *maze);

// Counts an item's result. For a failure it tells the user the `cause`, unless that is a file in a
// folder that holds no maze.
void batch_end_report(Batch *batch, const BatchItem *item, Status status, const Error *cause);

// Says what was skipped, and gives the status of the whole.
Status batch_conclude(const Batch *batch);
