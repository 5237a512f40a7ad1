// Lists the set bits of a word with no branch. A loop over them would guess its end wrongly.
#pragma once

#include "base/common.h"

enum { BIT_LIST_ROOM = 72 };

// Gives the index of each in order, and returns how many there are. What follows them is rubbish.
size_t bit_list(uint64_t word, uint8_t places[BIT_LIST_ROOM]);
