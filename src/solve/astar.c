// A*: like Dijkstra, but a waiting cell is ranked by its cost so far plus an estimate of the cost
// to come. That is the distance with no walls, which is never too high, so the route is still the
// cheapest. The first way found into a cell may not be the best, so a cell can wait more than once
// and its way in is settled only when it is visited.
#include "solve/frontier.h"
#include "solve/solver.h"

enum { AXES = 3 };

// A box round the goals. Measuring to it costs the same however many they are.
typedef struct {
    int64_t least[AXES], most[AXES];
} Target;

// A hex grid has three axes, and a move changes the coordinate on each by at most one.
static ALWAYS_INLINE int64_t coordinate_on(Grid grid, Cell cell, int32_t axis) {
    const int64_t slanted = grid == GRID_HEX ? cell.x - (cell.y >> 1) : cell.x;
    return axis == 0 ? slanted : axis == 1 ? cell.y : slanted + cell.y;
}

static Target target_of(Grid grid, const Ends *ends) {
    Target target = {{INT64_MAX, INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN, INT64_MIN}};
    for (size_t i = 0; i < ends->goal_count; i++) {
        for (int32_t axis = 0; axis < AXES; axis++) {
            const int64_t coordinate = coordinate_on(grid, ends->goals[i], axis);
            target.least[axis] = min_i64(target.least[axis], coordinate);
            target.most[axis] = max_i64(target.most[axis], coordinate);
        }
    }
    return target;
}

static ALWAYS_INLINE uint64_t heuristic(Grid grid, const Target *target, Cell cell) {
    int64_t off[AXES];
    for (int32_t axis = 0; axis < AXES; axis++) {
        const int64_t coordinate = coordinate_on(grid, cell, axis);
        off[axis] =
            max_i64(max_i64(target->least[axis] - coordinate, coordinate - target->most[axis]), 0);
    }
    return (uint64_t)(grid == GRID_HEX ? max_i64(max_i64(off[0], off[1]), off[2])
                                       : off[0] + off[1]);
}

static ALWAYS_INLINE Verdict search_toward_goal(Search *search) {
    const Maze *maze = &search->maze;
    const Target target = target_of(maze->grid, search->ends);
    // A frontier entry is a cell's index * 8 + the state that records its way in.
    Frontier frontier = {.nearest = heuristic(maze->grid, &target, search->roots[0])};
    frontier_add(&frontier, maze_index(maze, search->roots[0]) * 8 + STATE_ROOT, frontier.nearest);

    bool at_goal = false;
    for (CellIndex entry = 0; !at_goal && !search->stopped && frontier_take(&frontier, &entry);) {
        const CellIndex here = entry / 8;
        if (search_has_reached(search, here)) {
            continue;
        }
        nibble_merge(search->states, here, (uint32_t)(entry % 8));
        const Cell cell = maze_cell(maze, here);
        const uint64_t cost = frontier.nearest - heuristic(maze->grid, &target, cell);
        at_goal = search_visit(search, here, cost);
        for (DirectionSet exits = at_goal ? 0 : search_exits_onward(search, here); exits;
             exits &= exits - 1) {
            const Direction onward = (Direction)bits_lowest(exits);
            const CellIndex next = here + maze->step[onward];
            if (!search_has_reached(search, next)) {
                const uint64_t to_come =
                    heuristic(maze->grid, &target, grid_neighbour(maze->grid, cell, onward));
                frontier_add(&frontier, next * 8 + onward + 1,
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
