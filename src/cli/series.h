// The mazes that `generate` or `convert` writes, in order: one, several that are named, consecutive
// seeds with --count, or a range of sizes sorted from easy to hard.
#pragma once

#include "cli/command.h"

typedef struct RankedMaze RankedMaze;

typedef struct {
    const Options *options;
    Recipe first;       // with --count, the recipe that the others count on from
    RankedMaze *ranked; // with a range of sizes, the mazes from easy to hard
    OpenMaze *named;    // those of the arguments that have been kept open; else zero
} Series;

// Whether the options ask for a series, though --count 1 makes it a short one.
static inline bool series_is_wanted(const Options *options) {
    return options->count > 0 || options->argument_count > 1;
}

uint64_t series_length(const Options *options);

// Destroy it whether or not this succeeds.
bool series_create(Series *series, const Options *options, Error *error);
void series_destroy(Series *series);

// The recipe of its largest maze. False if it has none, as for a file.
bool series_largest_recipe(const Series *series, Recipe *recipe);

// With a range of sizes, makes and measures every maze. Call it before opening any.
bool series_sort(Series *series, Error *error);

typedef enum {
    OPEN_ONCE,
    OPEN_AND_KEEP, // for later, since a file may be slow to read, or a pipe
    OPEN_AGAIN,    // one that was kept, without repeating its notes
} SeriesOpening;

// Mazes are numbered from 1, and opened in order.
bool series_open(Series *series, uint64_t number, SeriesOpening opening, OpenMaze *maze,
                 Error *error);

// The mark for an open maze's difficulty, as PageOptions has it. It may load the maze.
bool series_grade(const Series *series, uint64_t number, OpenMaze *maze, int32_t *grade,
                  Error *error);
