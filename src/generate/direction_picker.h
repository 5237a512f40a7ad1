// Picks one of a set of directions at random, with no branch and no bias. It draws a roll from 0 to
// 59, which divides evenly among any number of choices up to six, and looks the direction up in a
// table. The roll does not depend on the set, so it can be drawn ahead of time.
#pragma once

#include "base/random.h"
#include "maze/grid.h"

enum { PICKER_ROLLS = 60 };

typedef struct {
    Direction choice[PICKER_ROLLS][1 << MAX_DIRECTIONS];
} DirectionPicker;

void picker_init(DirectionPicker *picker, Direction sides);

// For a kernel: the rolls that `count` picks would draw. Returns the random stream after them.
Random picker_roll_many(uint8_t *rolls, size_t count, Random random);

static ALWAYS_INLINE Direction picker_pick(const DirectionPicker *picker, DirectionSet choices,
                                           Random *random) {
    assert(choices != 0);
    return picker->choice[random_below(random, PICKER_ROLLS)][choices];
}
