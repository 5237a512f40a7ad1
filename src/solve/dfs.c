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

const Solver dfs_solver = {
    .name = "dfs",
    .solve = dfs_solve,
    .info = {.title = "Depth-first search",
             .idea = "Goes as deep as it can, and backs out of dead ends.",
             .legend = {[MARK_VISITED] = "on its path", [MARK_ABANDONED] = "backed out"}},
};
