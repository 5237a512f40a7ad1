// Splits a command into words as a shell would: at spaces, except within quotes. Nothing is
// expanded, and no character is an operator.
#pragma once

#include "base/error.h"

// Returns the words and then NULL, in one block for the caller to free. Without `has_escapes` a
// backslash is an ordinary character, as it must be where it separates folders.
const char **words_split(const char *command, bool has_escapes, Error *error);
