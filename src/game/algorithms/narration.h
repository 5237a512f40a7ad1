// Says what a solver's latest step was, for an animation that keeps a SearchRecord.
#pragma once

#include "game/algorithms/animation.h"

typedef struct {
    StepKind kind;
    char sentence[320]; // such as "4,2 now costs 7, by way of 3,2"
} Narration;

Narration narration_of(const Animation *animation, Numbering numbering);
