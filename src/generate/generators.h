// The table of generators. Help, IDs and tests all pick a new entry up from here.
#pragma once

#include "base/text.h"
#include "generate/carver.h"

typedef enum {
    FOLLOWS_MASKS = 1 << 0, // it goes by neighbours, not by rows or rectangles
    MAKES_TILES = 1 << 1,   // it can carve the regions of a tiled maze
    BUILDS_WALLS = 1 << 2,  // to a watcher, it begins with none and puts them up
    COUNTS_IN_32_BITS = 1 << 3,
} GeneratorTraits;

typedef struct {
    const char *name;
    CarveFunction *carve;
    CarveFunction *kernel; // a faster way to the same maze, which cannot be watched; may be NULL
    GeneratorTraits traits;
    BatchFunction *batch; // a faster way to several regions of a tiled maze; may be NULL
    float scratch_bits;   // working memory beside the maze itself, for each cell
    float scratch_bits_a_column;
    float turns_a_cell; // roughly, to pace its animation
    Story story;
} Generator;

NameTable generator_names(void);

// The first is the default.
const Generator *generator_at(size_t index);
