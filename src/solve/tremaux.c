// Trémaux's method, for somebody inside the maze with a piece of chalk: mark each passage as you
// take it. On coming to a known place by a new passage, turn back. With no new passage left, leave
// by the one marked once. None is taken a third time, and those marked once are the route.
//
// The marks need not be stored. Passages are tried in turn round a cell, the one marked once is the
// way in, and every passage of a cell that has been left for good is marked twice.
#include "solve/solver.h"

// The search ends at any goal, so on a visited cell the goal's bit is free to mean this.
enum { STATE_LEFT_FOR_GOOD = STATE_GOAL };

static ALWAYS_INLINE bool is_marked_twice(const Search *search, CellIndex beyond) {
    return search_has_reached(search, beyond) &&
           nibble_get(search->states, beyond) & STATE_LEFT_FOR_GOOD;
}

// The next unmarked passage anticlockwise from `tried`, or NO_DIRECTION. The start has no way back
// to end the round, so there it ends with side 0.
static ALWAYS_INLINE Direction next_unmarked(const Search *search, CellIndex here,
                                             Direction tried) {
    const Maze *maze = &search->maze;
    const Direction back = states_way_back(search->states, here);
    while (back != NO_DIRECTION || tried != 0) {
        tried = tried == NO_DIRECTION ? maze_sides(maze) - 1 : maze_turn(maze, tried, -1);
        if (tried == back) {
            break;
        }
        if (maze_is_open(maze, here, tried) &&
            !is_marked_twice(search, maze_next(maze, here, tried))) {
            return tried;
        }
    }
    return NO_DIRECTION;
}

static ALWAYS_INLINE Verdict chalk_passages(Search *search) {
    const Maze *maze = &search->maze;
    CellIndex here = search_root(search, 0);
    Direction tried = NO_DIRECTION;
    bool at_goal = search_visit(search, here, 0);
    while (!at_goal && !search->stopped) {
        const Direction back = states_way_back(search->states, here);
        tried = next_unmarked(search, here, tried);
        if (tried == NO_DIRECTION) {
            nibble_merge(search->states, here, STATE_LEFT_FOR_GOOD);
            search_mark(search, here, MARK_ABANDONED, sign_bars(maze_exits(maze, here)));
            if (back == NO_DIRECTION) {
                break;
            }
            tried = maze_back(maze, here, back);
            here = maze_next(maze, here, back);
            continue;
        }
        // Into a known place and straight out again, or else on into a new one.
        search_mark(search, here, MARK_VISITED, sign_line(back, tried));
        const CellIndex next = maze_next(maze, here, tried);
        if (!search_has_reached(search, next)) {
            tried = maze_back(maze, here, tried);
            here = next;
            search_reach(search, here, tried);
            at_goal = search_visit(search, here, sign_line(tried, NO_DIRECTION));
        }
    }
    return at_goal ? VERDICT_SOLVED : VERDICT_NO_ROUTE;
}

DEFINE_SOLVE(tremaux_solve, chalk_passages)

static const Explanation explanation = {
    .agenda = AGENDA_STACK,
    .agenda_title = "Marked once, latest first",
    .code = {{"stand at the start", ON(STEP_START)},
             {"until this is a goal:", ON(STEP_SUCCEED)},
             {"  mark an unmarked passage", ON(STEP_REVISIT)},
             {"    if it leads somewhere new: go on", ON(STEP_VISIT)},
             {"    else: come straight back", 0},
             {"  with none left: go back as you came", ON(STEP_LEAVE) | ON(STEP_FAIL)}},
    .sentences = {[STEP_START] = "{cell} is the start",
                  [STEP_VISIT] = "{cell} is new, so it goes on from there",
                  [STEP_REVISIT] = "It marks the passage from {cell} to {ahead}, and takes it",
                  [STEP_LEAVE] = "{cell} has no unmarked passage, so it is left for good"},
};

const Solver tremaux_solver = {
    .name = "tremaux",
    .solve = tremaux_solve,
    .explanation = &explanation,
    .info = {.title = "Trémaux",
             .idea = "Marks each passage that it takes, and takes none a third time.",
             .legend = {[MARK_VISITED] = "line: marked once", [MARK_ABANDONED] = "bars: twice"},
             .values = VALUE_SIGN},
};
