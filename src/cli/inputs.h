// The files that a command line names for reading.
#pragma once

#include "cli/command.h"

// Tells `options->files` of them all, and claims standard output if the command prints results.
bool inputs_guard(const Options *options, Error *error);
