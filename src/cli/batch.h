// The mazes that a list of arguments stands for, with folders opened out.
#pragma once

#include "base/path.h"

typedef struct {
    const char *argument;      // a file, `-` or an ID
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

// Destroy it whether or not this succeeds.
bool batch_create(Batch *batch, char *const *arguments, size_t count, Error *error);
void batch_destroy(Batch *batch);
