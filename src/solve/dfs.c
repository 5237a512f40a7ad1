// Depth-first search: take the first passage that leads somewhere new, and at a dead end back out
// to the last fork. It needs no stack, since each cell remembers the way back. In a maze with loops
// its route is seldom the shortest.
#include "solve/solver.h"

static ALWAYS_INLINE Verdict search_depth_first(Search *search) {
    const Maze *maze = &search->maze;
    CellIndex here = search_root(search, 0);
    DirectionSet untried = maze_exits(maze, here);
    bool at_goal = search_visit(search, here, 0);
    while (!at_goal && !search->stopped) {
        if (untried) {
            const Direction onward = (Direction)bits_lowest(untried);
            untried &= untried - 1;
            if (!search_has_reached(search, maze_next(maze, here, onward))) {
                const Direction back = maze_back(maze, here, onward);
                here = maze_next(maze, here, onward);
                search_reach(search, here, back);
                untried = maze_exits(maze, here) ^ 1U << back;
                at_goal = search_visit(search, here, 0);
            }
            continue;
        }
        search_mark(search, here, MARK_ABANDONED, 0);
        const Direction back = states_way_back(search->states, here);
        if (back == NO_DIRECTION) {
            break;
        }
        // Passages are tried in order, so those still to try are the ones after this.
        const Direction tried = maze_back(maze, here, back);
        here = maze_next(maze, here, back);
        untried = search_exits_onward(search, here) & ~1U << tried;
    }
    return at_goal ? VERDICT_SOLVED : VERDICT_NO_ROUTE;
}

DEFINE_SOLVE(dfs_solve, search_depth_first)

static const Explanation explanation = {
    .agenda = AGENDA_STACK,
    .agenda_title = "Stack, top first",
    .code = {{"push the start", ON(STEP_START)},
             {"while the stack is not empty:", ON(STEP_FAIL)},
             {"  if its top is a goal: stop", ON(STEP_SUCCEED)},
             {"  if the top has a new neighbour:", 0},
             {"    push that neighbour", ON(STEP_VISIT)},
             {"  else: pop the top", ON(STEP_LEAVE)}},
    .sentences = {[STEP_START] = "{cell} is the start, and goes on the stack",
                  [STEP_VISIT] = "{cell} is new, so it is pushed on top of {parent}",
                  [STEP_LEAVE] = "{cell} has no new neighbour, so it is popped"},
};

const Solver dfs_solver = {
    .name = "dfs",
    .solve = dfs_solve,
    .explanation = &explanation,
    .info = {.title = "Depth-first search",
             .idea = "Goes as deep as it can, and backs out of dead ends.",
             .legend = {[MARK_VISITED] = "on its path", [MARK_ABANDONED] = "backed out"}},
};
