// An estimate of the cost from a cell to a goal: the moves that it would take with no walls. It is
// never too high, and one move changes it by at most one.
#pragma once

#include "maze/ends.h"
#include "maze/maze.h"

// Where a cell is: on its tessellation's axes, and then its level.
enum { LEVEL_AXIS = AXES };
typedef struct {
    int64_t along[AXES + 1];
} Place;

// A box round the goals. Measuring to it costs the same however many they are.
typedef struct {
    Place least, most;
} Target;

static inline Place stored_place(const FloorPlan *plan, Cell cell) {
    const Axes axes = plan->shape.tessellation->axes(&plan->patch, plan_on_level(plan, cell, 0));
    return (Place){{axes.along[0], axes.along[1], axes.along[2], plan_level(plan, cell)}};
}

// A move changes each coordinate by at most one, and on a flat square grid only one of the first
// two.
static ALWAYS_INLINE Place place_of(const Maze *maze, Cell cell) {
    if (!maze_is_lattice(maze)) {
        return stored_place(maze->plan, cell);
    }
    const int64_t slanted = maze->grid == GRID_HEX ? cell.x - (cell.y >> 1) : cell.x;
    return (Place){{slanted, cell.y, slanted + cell.y}};
}

static ALWAYS_INLINE Target target_of(const Maze *maze, const Ends *ends) {
    Target target = {{{INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX}},
                     {{INT64_MIN, INT64_MIN, INT64_MIN, INT64_MIN}}};
    for (size_t i = 0; i < ends->goal_count; i++) {
        const Place goal = place_of(maze, ends->goals[i]);
        for (int32_t axis = 0; axis <= LEVEL_AXIS; axis++) {
            target.least.along[axis] = min_i64(target.least.along[axis], goal.along[axis]);
            target.most.along[axis] = max_i64(target.most.along[axis], goal.along[axis]);
        }
    }
    return target;
}

static ALWAYS_INLINE int64_t gap_on(int32_t axis, const Target *target, Place place) {
    return max_i64(max_i64(target->least.along[axis] - place.along[axis],
                           place.along[axis] - target->most.along[axis]),
                   0);
}

static ALWAYS_INLINE uint64_t heuristic(const Maze *maze, const Target *target, Cell cell) {
    const Place place = place_of(maze, cell);
    if (maze->grid == GRID_SQUARE) {
        return (uint64_t)(gap_on(0, target, place) + gap_on(1, target, place));
    }
    const int64_t across = max_i64(max_i64(gap_on(0, target, place), gap_on(1, target, place)),
                                   gap_on(2, target, place));
    return (uint64_t)(maze_is_lattice(maze) ? across
                                            : max_i64(across, gap_on(LEVEL_AXIS, target, place)));
}

// The estimate for the cell behind one side of another. On a lattice that takes no division.
static ALWAYS_INLINE uint64_t heuristic_beyond(const Maze *maze, const Target *target, Cell cell,
                                               Direction side, CellIndex next) {
    return heuristic(maze, target,
                     maze_is_lattice(maze) ? grid_neighbour(maze->grid, cell, side)
                                           : maze_cell(maze, next));
}
