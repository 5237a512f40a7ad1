// The table of generators. Help, IDs and tests all pick a new entry up from here.
#pragma once

#include "base/text.h"
#include "generate/generator.h"

NameTable generator_names(void);

// The first is the default.
const Generator *generator_at(size_t index);
size_t generator_index(const Generator *generator);
