// What a generator's file provides: its plain form (the algorithm, written to be read and
// observed), any optimised forms that give the same maze, and a description.
#pragma once

#include "generate/carver.h"

// False means out of memory.
typedef bool CarveFunction(Carver *carver);

enum { CARVER_BATCH = 6, BATCH_MOST_INDICES = 7000, BATCH_MOST_STRIDE = INT8_MAX };

// Carves up to CARVER_BATCH small mazes together, unwatched. They have one grid, one stride, and
// solid planes that also cover their spare rings.
typedef void BatchFunction(Carver *const *carvers, size_t count);

// Defines a CarveFunction from a plain form: `static ALWAYS_INLINE bool algorithm(Carver *)`.
#define DEFINE_CARVE_BY(run, name, algorithm)                                                      \
    CarveFunction name;                                                                            \
    bool name(Carver *carver) {                                                                    \
        bool had_memory = false;                                                                   \
        run(Carver, carver, algorithm, had_memory);                                                \
        return had_memory;                                                                         \
    }
#define DEFINE_CARVE(name, algorithm) DEFINE_CARVE_BY(RUN_SPECIALISED, name, algorithm)
#define DEFINE_LATTICE_CARVE(name, algorithm) DEFINE_CARVE_BY(RUN_ON_LATTICE, name, algorithm)

typedef enum {
    FOLLOWS_MASKS = 1 << 0,     // it works from cell to neighbour, not in rows or rectangles
    CAN_BE_TILED = 1 << 1,      // it can carve the regions of a tiled maze
    BUILDS_WALLS = 1 << 2,      // an observer sees it begin with no walls and put them up
    COUNTS_IN_32_BITS = 1 << 3, // its indices are 32-bit, which limits the maze's size
    NEEDS_ROWS = 1 << 4,        // its tessellation must have linked rows
} GeneratorTraits;

typedef struct {
    char name[32]; // an array, so that its address is a constant for the table of names
    CarveFunction *carve;
    CarveFunction *kernel; // a faster way to the same maze on a lattice, unwatched; may be NULL
    CarveFunction *carve_stored; // its form for a stored plan, if `carve` is only for lattices
    GeneratorTraits traits;
    BatchFunction *batch; // a faster way to several regions of a tiled maze; may be NULL
    float scratch_bits;   // working memory beside the maze itself, for each cell
    float scratch_bits_a_column;
    float turns_a_cell; // roughly, to pace its animation
    AlgorithmInfo info;
} Generator;
