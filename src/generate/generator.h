// What an algorithm's file provides: a plain form, any faster ones, and a description.
#pragma once

#include "generate/carver.h"

// False means out of memory.
typedef bool CarveFunction(Carver *carver);

enum { CARVER_BATCH = 6, BATCH_MOST_SPOTS = 7000, BATCH_MOST_STRIDE = INT8_MAX };

// Carves up to CARVER_BATCH small mazes together, unwatched. They have one grid, one stride, and
// solid planes that also cover their spare rings.
typedef void BatchFunction(Carver *const *carvers, size_t count);

// Defines a CarveFunction from a plain form: `static ALWAYS_INLINE bool algorithm(Carver *)`.
#define DEFINE_CARVE(name, algorithm)                                                              \
    CarveFunction name;                                                                            \
    bool name(Carver *carver) {                                                                    \
        bool had_memory = false;                                                                   \
        RUN_SPECIALISED(Carver, carver, algorithm, had_memory);                                    \
        return had_memory;                                                                         \
    }

typedef enum {
    FOLLOWS_MASKS = 1 << 0, // it goes by neighbours, not by rows or rectangles
    MAKES_TILES = 1 << 1,   // it can carve the regions of a tiled maze
    BUILDS_WALLS = 1 << 2,  // to a watcher, it begins with none and puts them up
    COUNTS_IN_32_BITS = 1 << 3,
} GeneratorTraits;

typedef struct {
    char name[32]; // an array, so that the table can point to it
    CarveFunction *carve;
    CarveFunction *kernel; // a faster way to the same maze, which cannot be watched; may be NULL
    GeneratorTraits traits;
    BatchFunction *batch; // a faster way to several regions of a tiled maze; may be NULL
    float scratch_bits;   // working memory beside the maze itself, for each cell
    float scratch_bits_a_column;
    float turns_a_cell; // roughly, to pace its animation
    Story story;
} Generator;
