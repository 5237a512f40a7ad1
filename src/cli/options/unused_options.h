// Notes about options that a command accepts, but that make no difference to what it has done.
#pragma once

#include "cli/command.h"

void unused_options_report(const Options *options);
