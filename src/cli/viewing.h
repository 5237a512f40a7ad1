// What `play` and `render` share: from the options to a game that is ready for its first frame.
#pragma once

#include "cli/options/options.h"

Viewer *viewing_open(const Options *options, bool in_window, Error *error);
