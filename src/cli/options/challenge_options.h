// --level and --daily, which stand for a whole recipe and its rules.
#pragma once

#include "cli/options/options.h"

// Call once all options are read. It takes a link to a level or a day as if it were that option,
// refuses the options that would make another maze of it, and fills in the recipe.
bool challenge_options_resolve(Options *options, Error *error);
