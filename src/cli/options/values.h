// Reads the kinds of value that options take. A refusal quotes the value, and says what is wanted.
#pragma once

#include "maze/numbering.h"

// Reports that `value` is not what was `expected`, and returns false.
bool value_refuse(const char *value, const char *expected, Error *error);

bool value_count(const char *value, uint64_t least, uint64_t most, uint64_t *count, Error *error);
bool value_small_count(const char *value, int32_t least, int32_t most, int32_t *count,
                       Error *error);
bool value_cell(const char *value, Cell *pair, ThirdNumber *third, Error *error);

// These two set no error. A pair is two whole numbers of at least 1, as in 3x4.
bool value_is_real(const char *value, double *number);
bool value_is_pair(const char *value, const char *separator, Cell *pair);
