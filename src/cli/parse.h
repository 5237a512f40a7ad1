// Reads a command line against the table of options.
#pragma once

#include "cli/command.h"

// `argv[0]` is skipped. The options keep pointers into `argv`.
bool parse_options(const Command *command, int argc, char **argv, Options *options, Error *error);
