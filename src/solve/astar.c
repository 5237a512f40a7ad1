// A*: like Dijkstra, but a waiting cell is ranked by its cost so far plus an estimate of the cost
// to come. That is the distance with no walls, which is never too high, so the route is still the
// cheapest. The first way found into a cell may not be the best, so a cell can wait more than once
// and its way back is settled only when it is visited.
#include "solve/frontier.h"
#include "solve/solver.h"

// Where a cell is: on its tessellation's axes, and then its level.
enum { LEVEL_AXIS = AXES };
typedef struct {
    int64_t along[AXES + 1];
} Place;

// A box round the goals. Measuring to it costs the same however many they are.
typedef struct {
    Place least, most;
} Target;

static Place stored_place(const FloorPlan *plan, Cell cell) {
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

static ALWAYS_INLINE Verdict search_toward_goal(Search *search) {
    const Maze *maze = &search->maze;
    const Target target = target_of(maze, search->ends);
    // A frontier entry is a cell's index * 8 + the state that records its way back.
    Frontier frontier = {.nearest = heuristic(maze, &target, search->roots[0])};
    frontier_add(&frontier, maze_index(maze, search->roots[0]) * 8 + STATE_ROOT, frontier.nearest);

    bool at_goal = false;
    for (CellIndex entry = 0; !at_goal && !search->stopped && frontier_take(&frontier, &entry);) {
        const CellIndex here = entry / 8;
        if (search_has_reached(search, here)) {
            continue;
        }
        nibble_merge(search->states, here, (uint32_t)(entry % 8));
        const Cell cell = maze_cell(maze, here);
        const uint64_t cost = frontier.nearest - heuristic(maze, &target, cell);
        at_goal = search_visit(search, here, cost);
        for (DirectionSet exits = at_goal ? 0 : search_exits_onward(search, here); exits;
             exits &= exits - 1) {
            const Direction onward = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here, onward);
            if (!search_has_reached(search, next)) {
                const Cell beyond = maze_is_lattice(maze) ? grid_neighbour(maze->grid, cell, onward)
                                                          : maze_cell(maze, next);
                const uint64_t to_come = heuristic(maze, &target, beyond);
                frontier_add(&frontier, next * 8 + maze_back(maze, here, onward) + 1,
                             cost + maze_cost(maze, next) + to_come);
                search_mark(search, next, MARK_FRONTIER, 0);
            }
        }
    }
    return frontier_finish(&frontier, at_goal);
}

DEFINE_SOLVE(astar_solve, search_toward_goal)

const Solver astar_solver = {
    .name = "astar",
    .solve = astar_solve,
    .promise = PROMISE_LEAST_COST,
    .info = {.title = "A*",
             .idea = "Adds a guess of the cost to come, so it leans toward the goal.",
             .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by cost"},
             .values = VALUE_DISTANCE},
};
