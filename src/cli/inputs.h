// The files that a command line names for reading.
#pragma once

#include "cli/command.h"

// Adds every input to `options->files`, and claims standard output if the command prints results.
bool inputs_guard(const Options *options, Error *error);
