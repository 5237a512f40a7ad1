// What kind of place a maze is.
#pragma once

#include "base/text.h"

// The first is the default.
NameTable theme_names(void);
