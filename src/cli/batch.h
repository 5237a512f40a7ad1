// The list of mazes that a command's arguments name, with each folder expanded into its files.
#pragma once

#include "base/path.h"
#include "cli/command.h"

typedef struct {
    const char *argument;      // a file, `-` or an ID; NULL for the recipe options
    const char *relative_name; // what to call its result inside an output folder
    bool from_folder;          // found in a folder, so it may turn out not to be a maze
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

// Makes a batch from the first `count` arguments. With none, it has one item, for the recipe
// options. Destroy it whether or not this succeeds.
bool batch_create(Batch *batch, const Options *options, size_t count, Error *error);
void batch_destroy(Batch *batch);

// Several mazes are worked on side by side, so only a single one shows its progress.
Progress batch_progress(const Batch *batch, const char *activity);

// Opens an item's maze. For a single maze, its seed and notes are printed at once. With several,
// they wait for batch_begin_report(), so that any thread may call this.
bool batch_open(const Batch *batch, const BatchItem *item, OpenMaze *maze, Error *error);
void batch_begin_report(const Batch *batch, const BatchItem *item, const OpenMaze *maze);

// Counts an item's result, and prints the `cause` of a failure. A file in a folder that holds no
// maze is only counted as skipped.
void batch_end_report(Batch *batch, const BatchItem *item, Status status, const Error *cause);

// Prints how many files were skipped, and returns the exit status of the whole batch.
Status batch_conclude(const Batch *batch);
