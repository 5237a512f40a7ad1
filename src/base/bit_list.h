// Lists the set bits of a word without branching. A loop over them would mispredict its exit.
#pragma once

#include "base/common.h"

enum { BIT_LIST_CAPACITY = 72 };

// Writes their positions in rising order, and returns their count. Later entries are undefined.
size_t bit_list(uint64_t word, uint8_t positions[BIT_LIST_CAPACITY]);
