// Lays out the cells of an organic maze. These are members of its Tessellation.
#pragma once

#include "maze/tessellation.h"

bool organic_measure(Patch *patch, Error *error);
int64_t organic_row_length(const Patch *patch, int64_t y);
bool organic_prepare(Patch *patch, Progress progress, Error *error);
