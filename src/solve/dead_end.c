// Dead-end filling: find every dead end, and fill it in as far back as the fork that it hangs from,
// which may make that a dead end in turn. In a perfect maze only the route stays open. Loops stay
// open too, so a breadth-first search of what is left picks the way.
#include "solve/solvers.h"

// The `exits` that lead to unfilled cells. A filled cell is recorded as already reached, which
// keeps the later search out of it.
static ALWAYS_INLINE DirectionSet unfilled(const Search *search, CellIndex index,
                                           DirectionSet exits) {
    for (DirectionSet left = exits; left; left &= left - 1) {
        const Direction side = (Direction)bits_lowest(left);
        exits ^= (DirectionSet)search_has_reached(search, maze_next(&search->maze, index, side))
                 << side;
    }
    return exits;
}

static ALWAYS_INLINE void fill_from(Search *search, CellIndex here, CellIndex start) {
    const Maze *maze = &search->maze;
    DirectionSet onward = maze_exits(maze, here);
    // The state is nonzero for a goal, and for a cell that was filled from the other side.
    while (here != start && !nibble_get(search->states, here) && !search->stopped) {
        if (onward & (onward - 1)) {
            onward = unfilled(search, here, onward);
            if (onward & (onward - 1)) {
                return;
            }
        }
        nibble_merge(search->states, here, STATE_ROOT);
        search_mark(search, here, MARK_ABANDONED, 0);
        search_count(search);
        if (!onward) {
            return;
        }
        const Direction side = (Direction)bits_lowest(onward);
        const Direction back = maze_back(maze, here, side);
        here = maze_next(maze, here, side);
        onward = maze_exits(maze, here) ^ 1U << back;
    }
}

static ALWAYS_INLINE Verdict fill_dead_ends(Search *search) {
    const Maze *maze = &search->maze;
    const CellIndex start = maze_index(maze, search->roots[0]);
    const CellIndex end = maze_end_index(maze);
    for (CellIndex first = maze_first_index(maze); first < end && !search->stopped; first += 64) {
        for (uint64_t run = maze_dead_end_run(maze, first) & bits_below(end - first); run;
             run &= run - 1) {
            fill_from(search, first + bits_lowest(run), start);
        }
    }
    return VERDICT_NO_ROUTE;
}

DEFINE_SOLVE(dead_end_fill, fill_dead_ends)

static Verdict dead_end_solve(Search *search) {
    dead_end_fill(search);
    return bfs_solver.solve(search);
}

static const Explanation explanation = {
    .agenda = AGENDA_QUEUE,
    .agenda_title = "Queue, once the filling is done",
    .code = {{"while there is a dead end:", 0},
             {"  fill it, unless it is start or goal", ON(STEP_LEAVE)},
             {"search the rest breadth-first:", ON(STEP_START) | ON(STEP_FAIL)},
             {"  take a cell with the fewest moves", ON(STEP_VISIT)},
             {"  if it is a goal: stop", ON(STEP_SUCCEED)},
             {"  queue its new, open neighbours", ON(STEP_QUEUE)}},
    .sentences = {[STEP_START] = "No dead end is left, so the search begins at {cell}",
                  [STEP_VISIT] = "{cell} is taken, at {moves}",
                  [STEP_QUEUE] = "{cell} is open, and {moves} away by way of {parent}",
                  [STEP_LEAVE] = "{cell} is a dead end, so it is filled"},
};

const Solver dead_end_solver = {
    .name = "dead-end",
    .solve = dead_end_solve,
    .explanation = &explanation,
    .promise = PROMISE_FEWEST_MOVES,
    .info =
        {.title = "Dead-end filling",
         .idea = "Fills each dead end back to its fork, then walks what is left.",
         .legend =
             {[MARK_FRONTIER] = "next", [MARK_VISITED] = "left open", [MARK_ABANDONED] = "filled"}},
};
