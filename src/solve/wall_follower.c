// The wall follower: put your left hand on a wall, and never take it off. That solves any maze
// without loops, with no memory at all. With loops the goal may stand clear of your wall; you then
// come round to where you began, and give up. The route leaves out the detours.
#include "solve/solver.h"

// The first open side, going clockwise from the one after `hand`.
static ALWAYS_INLINE Direction leftmost(const Maze *maze, DirectionSet exits, Direction hand) {
    const DirectionSet twice_round = exits | exits << maze_sides(maze);
    return maze_turn(maze, hand, 1 + bits_lowest(twice_round >> (hand + 1)));
}

// Moves one cell, and says whether that is a goal.
static ALWAYS_INLINE bool advance(Search *search, CellIndex *here, Direction heading) {
    const Maze *maze = &search->maze;
    const Direction back = maze_back(maze, *here, heading);
    *here = maze_next(maze, *here, heading);
    const uint8_t sign = search->observer.on_step
                             ? sign_line(back, leftmost(maze, maze_exits(maze, *here), back))
                             : 0;
    if (search_has_reached(search, *here)) {
        search_mark(search, *here, MARK_ABANDONED, sign);
        return false;
    }
    search_reach(search, *here, back);
    return search_visit(search, *here, sign);
}

static ALWAYS_INLINE Verdict follow_wall(Search *search) {
    const Maze *maze = &search->maze;
    const DirectionSet all = maze_all_sides(maze);
    CellIndex here = search_root(search, 0);
    bool at_goal = search_visit(search, here, 0);
    // In the middle of a room there is no wall to hold yet. Only a lattice has a straight way
    // to one; elsewhere, keeping to the left ends as surely.
    while (!at_goal && maze_is_lattice(maze) && maze_exits(maze, here) == all) {
        at_goal = advance(search, &here, EAST);
    }
    if (at_goal || !maze_exits(maze, here)) {
        return at_goal ? VERDICT_SOLVED : VERDICT_NO_ROUTE;
    }

    const CellIndex first = here;
    const Direction wall =
        (Direction)(bits_lowest(~(uint64_t)maze_exits(maze, here)) % maze_sides(maze));
    const Direction first_heading = leftmost(maze, maze_exits(maze, here), wall);
    Direction heading = first_heading;
    do {
        const Direction back = maze_back(maze, here, heading);
        at_goal = advance(search, &here, heading);
        heading = leftmost(maze, maze_exits(maze, here), back);
    } while (!at_goal && !search->stopped && (here != first || heading != first_heading));
    return at_goal ? VERDICT_SOLVED : VERDICT_GAVE_UP;
}

DEFINE_SOLVE(wall_follower_solve, follow_wall)

static const Explanation explanation = {
    .agenda = AGENDA_NONE,
    .code = {{"put your left hand on a wall", ON(STEP_START)},
             {"repeat:", 0},
             {"  if this is a goal: stop", ON(STEP_SUCCEED)},
             {"  walk on, keeping to the wall", ON(STEP_VISIT) | ON(STEP_LEAVE)},
             {"  if you are as you began: give up", ON(STEP_FAIL)}},
    .sentences = {[STEP_START] = "{cell} is the start",
                  [STEP_VISIT] = "It walks from {parent} into {cell}",
                  [STEP_LEAVE] = "The wall leads back into {cell}, where it has been before"},
};

const Solver wall_follower_solver = {
    .name = "wall-follower",
    .solve = wall_follower_solve,
    .explanation = &explanation,
    .info = {.title = "Wall follower",
             .idea = "Keeps its left hand on the wall; the line shows its heading.",
             .legend = {[MARK_VISITED] = "walked once", [MARK_ABANDONED] = "walked again"},
             .values = VALUE_SIGN},
};
