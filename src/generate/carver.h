// The state that a generator works on: a maze with every wall standing, random numbers, and the
// callbacks for its steps and its progress.
#pragma once

#include "base/memory.h"
#include "base/progress.h"
#include "base/random.h"
#include "maze/observer.h"

#include <stdlib.h>

typedef struct {
    Maze maze;
    CellIndex origin;
    Random random;
    Observer observer;
    Progress progress;
    uint64_t passages_needed; // one less than the cells, for a spanning tree
    uint64_t passages_opened;
    uint64_t cells_reached; // an estimate, to show progress while a walk has yet to carve
    bool stopped;
    int8_t *steps_in; // optional: a batch stores the index offset of the move into each cell
} Carver;

// `first ? a : b` without a branch, for a condition that the processor could not predict.
static ALWAYS_INLINE int64_t select_i64(bool first, int64_t a, int64_t b) {
    return b ^ ((a ^ b) & -(int64_t)first);
}

// For a kernel: a local copy with no observer, and with a grid that is a compile-time constant.
static ALWAYS_INLINE Carver carver_specialised(const Carver *shared, Grid grid) {
    Carver carver = *shared;
    carver.observer = NO_OBSERVER;
    maze_specialise_grid(&carver.maze, grid);
    return carver;
}

static ALWAYS_INLINE bool carver_has_work(const Carver *carver) {
    return carver->passages_opened < carver->passages_needed && !carver->stopped;
}

static ALWAYS_INLINE bool carver_is_watched(const Carver *carver) {
    return carver->observer.on_step && !carver->stopped;
}

static ALWAYS_INLINE void carver_notify(Carver *carver, Step step) {
    if (carver_is_watched(carver)) {
        carver->stopped = !observer_notify(carver->observer, step);
    }
}

// Marks the cell where the algorithm now is.
static ALWAYS_INLINE void carver_mark(Carver *carver, CellIndex index, Mark mark) {
    carver_notify(carver, (Step){.index = index, .mark = (uint8_t)mark});
}

// Marks another cell, in the same turn.
static ALWAYS_INLINE void carver_also_mark(Carver *carver, CellIndex index, Mark mark,
                                           uint64_t value) {
    carver_notify(carver, (Step){index, (uint32_t)value, (uint8_t)mark, .follows = true});
}

// Reports progress, and sets `stopped` if the callback cancels.
static ALWAYS_INLINE void carver_report(Carver *carver) {
    const uint64_t opened = carver->passages_opened;
    const uint64_t reached = (uint64_t)clamp_i64((int64_t)carver->cells_reached, (int64_t)opened,
                                                 (int64_t)carver->passages_needed);
    if (!progress_report(carver->progress, opened + reached, 2 * carver->passages_needed)) {
        carver->stopped = true;
    }
}

// The same, on one in many `calls`.
static ALWAYS_INLINE void carver_tick(Carver *carver, uint64_t calls) {
    if (__builtin_expect(calls % PROGRESS_TICKS_A_REPORT == 0, 0)) {
        carver_report(carver);
    }
}

// Knocks down a wall of the cell at `index`, and marks that cell.
static ALWAYS_INLINE void carver_open(Carver *carver, CellIndex index, Direction side, Mark mark,
                                      uint64_t value) {
    maze_open(&carver->maze, index, side);
    carver_notify(
        carver, (Step){index, (uint32_t)value, (uint8_t)mark, WALL_OPENED, side, .follows = false});
    carver_tick(carver, ++carver->passages_opened);
}

// Knocks down a wall, and moves on to the cell behind it.
static ALWAYS_INLINE CellIndex carver_dig(Carver *carver, CellIndex from, Direction direction) {
    const CellIndex to = maze_next(&carver->maze, from, direction);
    maze_open(&carver->maze, from, direction);
    carver_notify(carver, (Step){to, 0, MARK_VISITED, WALL_OPENED,
                                 maze_back(&carver->maze, from, direction), .follows = false});
    carver_tick(carver, ++carver->passages_opened);
    return to;
}

// The directions whose neighbours are set in `plane`.
static ALWAYS_INLINE DirectionSet carver_neighbours_in(const Carver *carver, const uint64_t *plane,
                                                       CellIndex index) {
    const Maze *maze = &carver->maze;
    if (maze_is_lattice(maze)) {
        return maze_gather(maze->grid, plane, index, maze->step);
    }
    DirectionSet sides = 0;
    for (Direction side = 0; side < maze_sides(maze); side++) {
        const CellIndex next = maze_next(maze, index, side);
        __builtin_prefetch(&maze->links[next * maze_sides(maze)]); // one of them is likely next
        sides |= bit_get(plane, next) << side;
    }
    return sides;
}

// A clear plane for the caller to free.
static ALWAYS_INLINE uint64_t *carver_empty_plane(const Carver *carver) {
    return memory_zeroed(bits_word_count(carver->maze.index_count), sizeof(uint64_t));
}

// A plane for the caller to free, set wherever there is no cell to carve. The copy keeps the
// carver's address from escaping; see RUN_SPECIALISED.
static ALWAYS_INLINE uint64_t *carver_blocked_plane(const Carver *carver) {
    const Maze copy = carver->maze;
    return maze_blocked_plane(&copy);
}

// The directions whose neighbours are not set in `plane`.
static ALWAYS_INLINE DirectionSet carver_neighbours_outside(const Carver *carver,
                                                            const uint64_t *plane,
                                                            CellIndex index) {
    return carver_neighbours_in(carver, plane, index) ^ maze_all_sides(&carver->maze);
}
