// Reads a command line against the table of options.
#pragma once

#include "cli/command.h"

// `argv[0]` is skipped. The options keep pointers into `argv`.
bool parse_options(const Command *command, int argc, char **argv, Options *options, Error *error);

// Turns the cells that the options name into those of `recipe`, whose shape decides their meaning.
bool parse_resolve_cells(const Options *options, Recipe *recipe, Error *error);
