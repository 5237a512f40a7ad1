// Picks one of a set of directions at random, with no branch and no bias. The die has 60 faces,
// which any number of choices up to six shares equally, and it is rolled before the set is known.
#pragma once

#include "base/random.h"
#include "maze/grid.h"

enum { CHOOSER_FACES = 60 };

typedef struct {
    Direction choice[CHOOSER_FACES][1 << MAX_DIRECTIONS];
} Chooser;

void chooser_init(Chooser *chooser, Grid grid);

// For a kernel: the faces that so many picks would roll. Returns the stream as they leave it.
Random chooser_roll_many(uint8_t *faces, size_t count, Random random);

static ALWAYS_INLINE Direction chooser_pick(const Chooser *chooser, DirectionSet choices,
                                            Random *random) {
    return chooser->choice[random_below(random, CHOOSER_FACES)][choices];
}
