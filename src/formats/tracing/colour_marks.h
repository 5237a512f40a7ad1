// The ends that a picture shows in colour: lone green and red patches, and the tips of a route.
#pragma once

#include "formats/tracing/tracing.h"
#include "maze/ends.h"

typedef struct {
    Ends ends;         // either or both may be missing
    bool has_tips;     // a route of one colour, which may be only somebody's attempt...
    Cell tips[2];      // ...and where it ends
    const char *doubt; // what was unclear about the colours, or NULL
} ColourMarks;

// Uses up the tracing's hues. `crisp` vouches that colours are just as they were drawn. The caller
// destroys `marks->ends`, even on failure.
bool colour_marks_find(Tracing *tracing, bool crisp, ColourMarks *marks, Error *error);
