// How a generator or a solver reports its steps, so that they can be animated.
#pragma once

#include "maze/maze.h"

// The state that an algorithm gives a cell. Its AlgorithmInfo's legend says what each one means.
typedef enum {
    MARK_NONE,
    MARK_FRONTIER,  // waiting its turn, or being looked over
    MARK_TRIAL,     // tried, and perhaps to be undone
    MARK_VISITED,   // reached
    MARK_ABANDONED, // done with
    MARK_COUNT,
} Mark;

// What a step's value tells about a cell.
typedef enum {
    VALUE_NONE,
    VALUE_DISTANCE, // from the start; modulo 2^32
    VALUE_SET,      // a label that the cells of one set share
    VALUE_SIGN,     // a symbol to draw on its floor: sign_line() or sign_bars()
} ValueKind;

// Signs: a line through a cell, or a double bar across each of some passages.
enum { SIGN_LINE = 1 << 6, SIGN_BARS = 1 << 7 };

static inline uint8_t sign_line(Direction back, Direction onward) {
    return (uint8_t)(SIGN_LINE + 8 * onward + back);
}

static inline Direction sign_back(uint8_t line) {
    return line & 7;
}

static inline Direction sign_onward(uint8_t line) {
    return line >> 3 & 7;
}

static inline uint8_t sign_bars(DirectionSet passages) {
    return (uint8_t)(SIGN_BARS + passages);
}

// How to present an algorithm to somebody watching.
typedef struct {
    const char *title;
    const char *idea;               // one sentence
    const char *legend[MARK_COUNT]; // NULL for the marks that it never makes
    ValueKind values;
} AlgorithmInfo;

typedef enum { WALL_UNCHANGED, WALL_OPENED, WALL_CLOSED } WallChange;

// One change to one cell. A turn is what an animation shows at once: a step, and those after it
// that have `follows` set.
typedef struct {
    CellIndex index;
    uint32_t value;
    uint8_t mark;   // a Mark
    uint8_t wall;   // a WallChange
    Direction side; // of that wall
    bool follows;

    // From a solver only.
    Direction back; // the side that leads to the cell that this one was reached from
    uint32_t rank;  // waiting cells go in rising order of this, and the newest first among equals
} Step;

typedef struct {
    bool (*on_step)(void *context, Step step); // false stops the algorithm; may be NULL
    void *context;
} Observer;

#define NO_OBSERVER ((Observer){0})

static ALWAYS_INLINE bool observer_notify(Observer observer, Step step) {
    return !observer.on_step || observer.on_step(observer.context, step);
}

// Runs `algorithm(&job)` on a local copy of `*shared`, which has a `maze` and an `observer`. The
// compiler makes three versions from the one source: one with an observer, and one for each lattice
// without, in which the loops over directions are unrolled. That works only while the job's address
// does not escape, so every function that takes a pointer into it must be inlined.
#define RUN_ON_LATTICE(Job, shared, algorithm, result)                                             \
    do {                                                                                           \
        Job job = *(shared);                                                                       \
        if (job.observer.on_step) {                                                                \
            (result) = algorithm(&job);                                                            \
        } else if (job.maze.grid == GRID_HEX) {                                                    \
            maze_specialise_grid(&job.maze, GRID_HEX);                                             \
            (result) = algorithm(&job);                                                            \
        } else {                                                                                   \
            assert(job.maze.grid == GRID_SQUARE);                                                  \
            maze_specialise_grid(&job.maze, GRID_SQUARE);                                          \
            (result) = algorithm(&job);                                                            \
        }                                                                                          \
        *(shared) = job;                                                                           \
    } while (0)

// The same for an algorithm that works on stored plans too, which get a fourth version.
#define RUN_SPECIALISED(Job, shared, algorithm, result)                                            \
    do {                                                                                           \
        if (maze_is_lattice(&(shared)->maze) || (shared)->observer.on_step) {                      \
            RUN_ON_LATTICE(Job, shared, algorithm, result);                                        \
        } else {                                                                                   \
            Job job = *(shared);                                                                   \
            job.observer = NO_OBSERVER;                                                            \
            maze_specialise_grid(&job.maze, NO_GRID);                                              \
            (result) = algorithm(&job);                                                            \
            *(shared) = job;                                                                       \
        }                                                                                          \
    } while (0)
