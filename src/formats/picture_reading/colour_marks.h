// Finds the ends that a picture shows in colour: separate patches, and the tips of a drawn route.
#pragma once

#include "formats/picture_reading/sampled_blocks.h"
#include "maze/ends.h"

typedef struct {
    Ends ends;         // either or both may be missing
    bool has_tips;     // there is a route in one colour, which may be an unfinished attempt
    Cell tips[2];      // the two ends of that route
    bool has_pair;     // there are exactly two patches, and they are not both green or red
    Cell pair[2];      // those two patches, with the likelier start first
    const char *doubt; // what was unclear about the colours, or NULL
} ColourMarks;

// Marks the hues in `sampled` as visited, so it works only once. The caller destroys `marks->ends`,
// even on failure.
bool colour_marks_find(SampledBlocks *sampled, ColourMarks *marks, Error *error);
