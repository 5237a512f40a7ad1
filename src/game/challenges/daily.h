// The daily maze. Its date alone decides it, so nothing here may change once it is released.
#pragma once

#include "base/calendar.h"
#include "game/challenges/level.h"

const Level *daily_kind(Day day);

// The date's own digits, such as 20270131.
uint64_t daily_seed(Day day);
