// Breadth-first search: visit all the cells one move from the start, then all those two moves away,
// and so on. The first goal found is the fewest moves away, but rough ground means nothing to it.
#include "solve/frontier.h"
#include "solve/solver.h"

static ALWAYS_INLINE Verdict search_breadth_first(Search *search) {
    const Maze *maze = &search->maze;
    Frontier frontier = {0};
    frontier_add(&frontier, search_root(search, 0), 0);
    bool at_goal = false;
    for (CellIndex here = 0; !at_goal && !search->stopped && frontier_take(&frontier, &here);) {
        const uint64_t moves = frontier.nearest;
        at_goal = search_visit(search, here, moves);
        for (DirectionSet exits = at_goal ? 0 : search_exits_onward(search, here); exits;
             exits &= exits - 1) {
            const Direction onward = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here, onward);
            if (!search_has_reached(search, next)) {
                search_reach(search, next, maze_back(maze, here, onward));
                frontier_add(&frontier, next, moves + 1);
                search_mark(search, next, MARK_FRONTIER, moves + 1);
            }
        }
    }
    return frontier_finish(&frontier, at_goal);
}

DEFINE_SOLVE(bfs_solve, search_breadth_first)

static const Explanation explanation = {
    .agenda = AGENDA_QUEUE,
    .agenda_title = "Queue, fewest moves first",
    .code = {{"queue the start, at 0 moves", 0},
             {"while the queue is not empty:", ON(STEP_FAIL)},
             {"  take a cell with the fewest moves", ON(STEP_START) | ON(STEP_VISIT)},
             {"  if it is a goal: stop", ON(STEP_SUCCEED)},
             {"  for each new neighbour:", 0},
             {"    queue it at moves + 1", ON(STEP_QUEUE)}},
    .sentences = {[STEP_START] = "{cell} is the start",
                  [STEP_VISIT] = "{cell} is taken: at {moves}, no waiting cell is nearer",
                  [STEP_QUEUE] = "{cell} is {moves} away, by way of {parent}"},
};

const Solver bfs_solver = {
    .name = "bfs",
    .solve = bfs_solve,
    .explanation = &explanation,
    .promise = PROMISE_FEWEST_MOVES,
    .info = {.title = "Breadth-first search",
             .idea = "Spreads one move at a time, whatever the ground costs.",
             .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by moves"},
             .values = VALUE_DISTANCE},
};
