// The ends that a picture shows in colour: lone patches, and the tips of a route.
#pragma once

#include "formats/picture_reading/sampled_blocks.h"
#include "maze/ends.h"

typedef struct {
    Ends ends;         // either or both may be missing
    bool has_tips;     // a route of one colour, which may be only somebody's attempt...
    Cell tips[2];      // ...and where it ends
    bool has_pair;     // just two patches, of which one or both are neither green nor red...
    Cell pair[2];      // ...and where they are, with the likelier start first
    const char *doubt; // what was unclear about the colours, or NULL
} ColourMarks;

// Uses up the tracing's hues. The caller destroys `marks->ends`, even on failure.
bool colour_marks_find(SampledBlocks *sampled, ColourMarks *marks, Error *error);
