// Dijkstra's algorithm: always visit the waiting cell that is cheapest to reach, so the first goal
// visited is the cheapest of all. A cell costs the same from every side, so the first way found
// into it is already the best, and no distance ever has to be stored or lowered.
#include "solve/frontier.h"
#include "solve/solver.h"

static ALWAYS_INLINE Verdict search_cheapest_first(Search *search) {
    const Maze *maze = &search->maze;
    Frontier frontier = {0};
    for (size_t i = 0; i < search->root_count; i++) {
        const CellIndex root = search_root(search, i);
        // Several roots are goals, for a backward search, and a rough goal costs more to enter.
        frontier_add(&frontier, root, search->root_count > 1 ? maze_cost(maze, root) : 0);
    }

    bool at_goal = false;
    for (CellIndex here = 0; !search->stopped && frontier_take(&frontier, &here);) {
        at_goal = search_visit(search, here, frontier.nearest);
        if (at_goal) {
            break;
        }
        for (DirectionSet exits = search_exits_onward(search, here); exits; exits &= exits - 1) {
            const Direction onward = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here, onward);
            if (!search_has_reached(search, next)) {
                const uint64_t distance = frontier.nearest + maze_cost(maze, next);
                search_reach(search, next, maze_back(maze, here, onward));
                frontier_add(&frontier, next, distance);
                search_mark(search, next, MARK_FRONTIER, distance);
            }
        }
    }
    return frontier_finish(&frontier, at_goal);
}

DEFINE_SOLVE(dijkstra_solve, search_cheapest_first)

static const Explanation explanation = {
    .agenda = AGENDA_QUEUE,
    .agenda_title = "Queue, cheapest first",
    .code = {{"queue the start, at cost 0", 0},
             {"while the queue is not empty:", ON(STEP_FAIL)},
             {"  take the cheapest cell", ON(STEP_START) | ON(STEP_VISIT)},
             {"  if it is a goal: stop", ON(STEP_SUCCEED)},
             {"  for each new neighbour:", 0},
             {"    queue it at cost + cost to enter", ON(STEP_QUEUE)}},
    .sentences = {[STEP_START] = "{cell} is the start, and costs 0",
                  [STEP_VISIT] = "{cell} is taken: no waiting cell costs less than {cost}",
                  [STEP_QUEUE] = "{cell} now costs {cost}, by way of {parent}"},
};

const Solver dijkstra_solver = {
    .name = "dijkstra",
    .solve = dijkstra_solve,
    .explanation = &explanation,
    .promise = PROMISE_LEAST_COST,
    .info = {.title = "Dijkstra",
             .idea = "Always visits the cheapest waiting cell next.",
             .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by cost"},
             .values = VALUE_DISTANCE},
};
