// The mazes that a list of arguments stands for, with folders opened out.
#pragma once

#include "base/path.h"
#include "cli/command.h"

typedef struct {
    const char *argument;      // a file, `-` or an ID; NULL for the recipe options
    const char *relative_name; // what to call its result inside an output folder
    bool from_folder;          // so it may turn out to be no maze at all
    bool shares_name;          // with an earlier one, whose result it would replace
} BatchItem;

typedef struct {
    BatchItem *items;
    size_t count;
    bool several; // there is more than one argument, or a folder
    PathList paths;
} Batch;

// No arguments make one item, for the recipe. Destroy it whether or not this succeeds.
bool batch_create(Batch *batch, char *const *arguments, size_t count, Error *error);
void batch_destroy(Batch *batch);

// Several mazes are worked on side by side, so only a single one shows its progress.
Progress batch_progress(const Batch *batch, const char *activity);

// Tells the user why an item has no result, unless it is a file in a folder that holds no maze:
// that is only counted.
Status batch_report_failure(const Options *options, const BatchItem *item, const Error *cause,
                            size_t *skipped);

// Says what was skipped, and gives the status of the whole.
Status batch_conclude(const Batch *batch, const Options *options, size_t skipped, Status worst);
