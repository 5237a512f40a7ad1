// The ends of a thin-walled maze whose file does not mark them: the gaps in its outer wall, else
// the micromouse rule at contest sizes, else the corners.
#pragma once

#include "formats/format.h"

typedef struct {
    int64_t count;
    Cell first, last; // the cells just inside the first gap and the last
} Gaps;

// Records a gap in the outer wall beside `cell`. Gaps must be added in reading order.
void gaps_add(Gaps *gaps, Cell cell);

// The goals of a micromouse contest. An odd side has one central cell, and an even one two.
bool assume_central_goals(MazeFile *file, Error *error);

// Supplies whichever ends the file lacks.
bool assume_ends(MazeFile *file, const Gaps *gaps, Error *error);
