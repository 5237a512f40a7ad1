// A*: like Dijkstra, but a waiting cell is ranked by its cost so far plus an estimate of the cost
// to come. That is the distance with no walls, which is never too high, so the route is still the
// cheapest. The first way found into a cell may not be the best, so a cell can wait more than once
// and its way back is settled only when it is visited.
#include "solve/frontier.h"
#include "solve/heuristic.h"
#include "solve/solver.h"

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
        at_goal = search_visit_ranked(search, here, cost, frontier.nearest);
        for (DirectionSet exits = at_goal ? 0 : search_exits_onward(search, here); exits;
             exits &= exits - 1) {
            const Direction onward = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here, onward);
            if (!search_has_reached(search, next)) {
                const Direction back = maze_back(maze, here, onward);
                const uint64_t so_far = cost + maze_cost(maze, next);
                const uint64_t total = so_far + heuristic_beyond(maze, &target, cell, onward, next);
                frontier_add(&frontier, next * 8 + back + 1, total);
                search_mark_ranked(search, next, back, so_far, total);
            }
        }
    }
    return frontier_finish(&frontier, at_goal);
}

DEFINE_SOLVE(astar_solve, search_toward_goal)

static const Explanation explanation = {
    .agenda = AGENDA_QUEUE,
    .agenda_title = "Queue, least f first",
    .figures = FIGURES_TOTAL,
    .code = {{"queue the start, with g = 0", 0},
             {"while the queue is not empty:", ON(STEP_FAIL)},
             {"  take the cell with least f = g + h", ON(STEP_START) | ON(STEP_VISIT)},
             {"  if it is a goal: stop", ON(STEP_SUCCEED)},
             {"  for each neighbour not yet taken:", 0},
             {"    if it has a lower g: keep that", ON(STEP_KEEP)},
             {"    else: queue it at g + its cost", ON(STEP_QUEUE) | ON(STEP_REQUEUE)}},
    .sentences = {[STEP_START] = "{cell} is the start: g = 0, and the guess is h = {guess}",
                  [STEP_VISIT] = "{cell} is taken: no waiting cell has an f below {total}",
                  [STEP_QUEUE] =
                      "{cell} now costs {cost}, by way of {parent}, and h={guess} makes f={total}",
                  [STEP_REQUEUE] = "{cell} is queued again, and costs {cost} by way of {parent}",
                  [STEP_KEEP] = "{cell} keeps its cost of {cost}, by way of {parent}"},
};

const Solver astar_solver = {
    .name = "astar",
    .solve = astar_solve,
    .explanation = &explanation,
    .promise = PROMISE_LEAST_COST,
    .info = {.title = "A*",
             .idea = "Adds a guess of the cost to come, so it leans toward the goal.",
             .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by cost"},
             .values = VALUE_DISTANCE},
};
