// What a generator works with: a maze whose walls all stand, random numbers, and ways to report.
#pragma once

#include "base/memory.h"
#include "base/progress.h"
#include "base/random.h"
#include "maze/observer.h"

#include <stdlib.h>

typedef struct {
    Maze maze;
    Spot origin;
    Random random;
    Observer observer;
    Progress progress;
    uint64_t passages_needed; // one less than the cells, for a spanning tree
    uint64_t passages_opened;
    uint64_t cells_reached; // for progress, by a generator that visits cells long before it carves
    bool stopped;
    int8_t *steps_in; // if given, a batch notes here the step that dug into each spot, or 0
} Carver;

// Chosen by masks rather than by a branch, for a toss that the processor could not predict.
static ALWAYS_INLINE int64_t either(bool first, int64_t a, int64_t b) {
    return b ^ ((a ^ b) & -(int64_t)first);
}

// For a kernel: a private copy in which the compiler can see the grid, and that nobody watches.
static ALWAYS_INLINE Carver carver_specialised(const Carver *shared, Grid grid) {
    Carver carver = *shared;
    carver.observer = NO_OBSERVER;
    maze_fix_grid(&carver.maze, grid);
    return carver;
}

static ALWAYS_INLINE bool carver_has_work(const Carver *carver) {
    return carver->passages_opened < carver->passages_needed && !carver->stopped;
}

static ALWAYS_INLINE bool carver_is_watched(const Carver *carver) {
    return carver->observer.on_step && !carver->stopped;
}

static ALWAYS_INLINE void carver_tell(Carver *carver, Step step) {
    if (carver_is_watched(carver)) {
        carver->stopped = !observer_tell(carver->observer, step);
    }
}

// Marks the cell where the algorithm now is.
static ALWAYS_INLINE void carver_mark(Carver *carver, Spot spot, Mark mark) {
    carver_tell(carver, (Step){.spot = spot, .mark = (uint8_t)mark});
}

// Marks another cell, in the same turn.
static ALWAYS_INLINE void carver_also_mark(Carver *carver, Spot spot, Mark mark, uint64_t value) {
    carver_tell(carver, (Step){spot, (uint32_t)value, (uint8_t)mark, .follows = true});
}

// Lets the caller's progress callback in, once in many calls.
static ALWAYS_INLINE void carver_tick(Carver *carver, uint64_t calls) {
    const uint64_t opened = carver->passages_opened;
    const uint64_t reached = carver->cells_reached > opened ? carver->cells_reached : opened;
    if (!progress_tick(carver->progress, calls, opened + reached, 2 * carver->passages_needed)) {
        carver->stopped = true;
    }
}

// Knocks down a wall of `spot`, and marks that cell.
static ALWAYS_INLINE void carver_open(Carver *carver, Spot spot, Direction side, Mark mark,
                                      uint64_t value) {
    maze_open(&carver->maze, spot, side);
    carver_tell(carver, (Step){spot, (uint32_t)value, (uint8_t)mark, WALL_OPENED, side, false});
    carver_tick(carver, ++carver->passages_opened);
}

// Knocks down a wall, and moves on to the cell behind it.
static ALWAYS_INLINE Spot carver_dig(Carver *carver, Spot from, Direction direction) {
    const Spot to = from + carver->maze.step[direction];
    maze_open(&carver->maze, from, direction);
    carver_tell(carver, (Step){to, 0, MARK_VISITED, WALL_OPENED,
                               grid_opposite(carver->maze.grid, direction), false});
    carver_tick(carver, ++carver->passages_opened);
    return to;
}

// The directions whose neighbours are set in `plane`.
static ALWAYS_INLINE DirectionSet carver_neighbours_in(const Carver *carver, const uint64_t *plane,
                                                       Spot spot) {
    return maze_gather(carver->maze.grid, plane, spot, carver->maze.step);
}

// A clear plane for the caller to free.
static ALWAYS_INLINE uint64_t *carver_empty_plane(const Carver *carver) {
    return memory_zeroed(bits_word_count(carver->maze.spot_count), sizeof(uint64_t));
}

// A plane for the caller to free, set wherever there is no cell to carve.
static ALWAYS_INLINE uint64_t *carver_blocked_plane(const Carver *carver) {
    const Maze copy = carver->maze;
    return maze_blocked_plane(&copy);
}

// The directions whose neighbours are not set in `plane`.
static ALWAYS_INLINE DirectionSet carver_neighbours_outside(const Carver *carver,
                                                            const uint64_t *plane, Spot spot) {
    return carver_neighbours_in(carver, plane, spot) ^ grid_all_directions(carver->maze.grid);
}
