// The table of all options, joined from the tables of the families in options_*.c.
#pragma once

#include "cli/options.h"

// NULL past the last option.
const Option *option_at(size_t index);
