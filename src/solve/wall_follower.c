// The wall follower: put your left hand on a wall, and never take it off. That solves any maze
// without loops, with no memory at all. With loops the goal may stand clear of your wall; you then
// come round to where you began, and give up. The route leaves out the detours.
#include "solve/solver.h"

// The first open side, going clockwise from the one after `hand`.
static ALWAYS_INLINE Direction leftmost(Grid grid, DirectionSet exits, Direction hand) {
    const DirectionSet twice_round = exits | exits << grid_directions(grid);
    return grid_turn(grid, hand, 1 + bits_lowest(twice_round >> (hand + 1)));
}

// Moves one cell, and says whether that is a goal.
static ALWAYS_INLINE bool advance(Search *search, CellIndex *here, Direction heading) {
    const Maze *maze = &search->maze;
    *here += maze->step[heading];
    const Direction back = grid_opposite(maze->grid, heading);
    const uint8_t sign = search->observer.on_step
                             ? sign_line(back, leftmost(maze->grid, maze_exits(maze, *here), back))
                             : 0;
    if (search_has_reached(search, *here)) {
        search_mark(search, *here, MARK_ABANDONED, sign);
        return false;
    }
    search_reach(search, *here, heading);
    return search_visit(search, *here, sign);
}

static ALWAYS_INLINE Verdict follow_wall(Search *search) {
    const Maze *maze = &search->maze;
    const DirectionSet all = grid_all_directions(maze->grid);
    CellIndex here = search_root(search, 0);
    bool at_goal = search_visit(search, here, 0);
    // In the middle of a room there is no wall to hold yet.
    while (!at_goal && maze_exits(maze, here) == all) {
        at_goal = advance(search, &here, EAST);
    }
    if (at_goal || !maze_exits(maze, here)) {
        return at_goal ? VERDICT_SOLVED : VERDICT_NO_ROUTE;
    }

    const CellIndex first = here;
    const Direction wall = (Direction)bits_lowest(maze_exits(maze, here) ^ all);
    const Direction first_heading = leftmost(maze->grid, maze_exits(maze, here), wall);
    Direction heading = first_heading;
    do {
        at_goal = advance(search, &here, heading);
        heading = leftmost(maze->grid, maze_exits(maze, here), grid_opposite(maze->grid, heading));
    } while (!at_goal && !search->stopped && (here != first || heading != first_heading));
    return at_goal ? VERDICT_SOLVED : VERDICT_GAVE_UP;
}

DEFINE_SOLVE(wall_follower_solve, follow_wall)

const Solver wall_follower_solver = {
    .name = "wall-follower",
    .solve = wall_follower_solve,
    .may_give_up = true,
    .info = {.title = "Wall follower",
             .idea = "Keeps its left hand on the wall; the line shows its heading.",
             .legend = {[MARK_VISITED] = "walked once", [MARK_ABANDONED] = "walked again"},
             .values = VALUE_SIGN},
};
