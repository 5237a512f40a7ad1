// --level and --daily, which stand for a whole recipe and its rules.
#pragma once

#include "cli/options/options.h"

// Call once all options are read. It takes what a link has beside its ID as if it were options,
// refuses those that would make another maze of a level or a day, and fills in the recipe.
bool challenge_options_resolve(Options *options, Error *error);
