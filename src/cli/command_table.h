// The table of commands, from which the help, the manual page and bash completion are made too.
#pragma once

#include "cli/command.h"

NameTable command_names(void);

// Command 0 is the default.
const Command *command_at(size_t index);
