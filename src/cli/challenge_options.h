// --level and --daily, which stand for a whole recipe and its rules.
#pragma once

#include "cli/options.h"

bool challenge_options_take_level(Options *options, const char *value, Error *error);
bool challenge_options_take_daily(Options *options, const char *value, Error *error);

// Call once all options are read. It takes a link to a level or a day as if it were that option,
// refuses the options that would make another maze of it, and fills in the recipe.
bool challenge_options_resolve(Options *options, Error *error);
