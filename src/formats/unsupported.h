// Names the common kinds of file that cannot be read, so that an error can say what to do instead.
#pragma once

#include "base/input.h"

// If the input's first bytes show it to be of such a kind, rewords the error to say so. The
// error's kind stays.
void unsupported_explain(const Input *input, Error *error);
