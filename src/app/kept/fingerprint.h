// A name for a maze that files can be kept under, whatever its own file is called.
#pragma once

#include "maze/source.h"

// Sixteen hex digits. Best times are found by it, so it must never change.
bool fingerprint_of(const Source *source, ShortText *fingerprint, Error *error);
