// Bidirectional search: breadth-first from the start and from the goals, a ring of cells from each
// in turn, until the two meet. Where cells multiply with distance, two searches that go half way
// visit fewer than one that goes all the way. Whole rings keep the route the shortest in moves.
//
// The cells that are reached from a goal count as goals themselves, which tells the two apart.
#include "solve/frontier.h"
#include "solve/solver.h"

// Rings from the start have the even ranks, and those from the goals the odd ones.
static ALWAYS_INLINE uint64_t moves_of(uint64_t rank) {
    return rank / 2;
}

static ALWAYS_INLINE void queue_end(Search *search, Frontier *frontier, Cell cell, uint64_t rank) {
    const CellIndex index = maze_index(&search->maze, cell);
    if (!search_has_reached(search, index)) {
        nibble_merge(search->states, index, STATE_ROOT);
        frontier_add(frontier, index, rank);
        search_report(search, (Step){index, 0, MARK_FRONTIER, .follows = rank > 0,
                                     .back = NO_DIRECTION, .rank = (uint32_t)rank});
    }
}

// Turns round the ways back from the meeting to its goal, so that they all lead to the start.
// `index` is on the goal's side of the meeting, and `back` leads across it.
static ALWAYS_INLINE void join(Search *search, CellIndex index, Direction back) {
    const Maze *maze = &search->maze;
    for (;;) {
        const Direction onward = states_way_back(search->states, index);
        nibble_set(search->states, index, back + 1U);
        if (onward == NO_DIRECTION) {
            break;
        }
        back = maze_back(maze, index, onward);
        index = maze_next(maze, index, onward);
    }
    search->found = index;
}

// Queues a cell's new neighbours, unless it finds that it touches the other search.
static ALWAYS_INLINE bool spread(Search *search, Frontier *frontier, CellIndex here) {
    const Maze *maze = &search->maze;
    const uint64_t rank = frontier->nearest + 2;
    const bool from_goal = rank % 2;
    for (DirectionSet exits = search_exits_onward(search, here); exits; exits &= exits - 1) {
        const Direction onward = (Direction)bits_lowest(exits);
        const Direction back = maze_back(maze, here, onward);
        const CellIndex next = maze_next(maze, here, onward);
        if (!search_has_reached(search, next)) {
            search_reach(search, next, back);
            nibble_merge(search->states, next, from_goal ? STATE_GOAL : 0);
            frontier_add(frontier, next, rank);
            search_mark_ranked(search, next, back, moves_of(rank), rank);
        } else if (search_is_goal(search, next) != from_goal) {
            join(search, from_goal ? here : next, from_goal ? onward : back);
            return true;
        }
    }
    return false;
}

static ALWAYS_INLINE Verdict search_from_both_ends(Search *search) {
    Frontier frontier = {0};
    queue_end(search, &frontier, search->roots[0], 0);
    for (size_t i = 0; i < search->ends->goal_count; i++) {
        queue_end(search, &frontier, search->ends->goals[i], 1);
    }
    bool met = false;
    uint64_t rank = 0;
    // A rank with no cell means that one search has run out, and so there is no route.
    for (CellIndex here = 0; !met && !search->stopped && frontier_take(&frontier, &here) &&
                             frontier.nearest <= rank + 1;) {
        rank = frontier.nearest;
        const bool is_goal = search_visit_ranked(search, here, moves_of(rank), rank);
        met = (is_goal && rank == 0) || spread(search, &frontier, here);
    }
    return frontier_finish(&frontier, met);
}

DEFINE_SOLVE(bidirectional_solve, search_from_both_ends)

static const Explanation explanation = {
    .agenda = AGENDA_QUEUE,
    .agenda_title = "Queue, a ring from each end in turn",
    .code = {{"queue the start and the goal", ON(STEP_SEED)},
             {"while both ends have cells waiting:", ON(STEP_FAIL)},
             {"  take a cell with the fewest moves", ON(STEP_START) | ON(STEP_VISIT)},
             {"  for each neighbour:", 0},
             {"    if the other end has it: stop", ON(STEP_SUCCEED)},
             {"    if it is new: queue it", ON(STEP_QUEUE)}},
    .sentences = {[STEP_SEED] = "{cell} is an end of the maze, and waits at 0 moves",
                  [STEP_START] = "{cell} is taken, and its search begins",
                  [STEP_VISIT] = "{cell} is taken, at {moves} from its own end",
                  [STEP_QUEUE] = "{cell} is {moves} from its end, by way of {parent}",
                  [STEP_SUCCEED] = "The two searches meet"},
};

const Solver bidirectional_solver = {
    .name = "bidirectional",
    .solve = bidirectional_solve,
    .explanation = &explanation,
    .promise = PROMISE_FEWEST_MOVES,
    .info = {.title = "Bidirectional search",
             .idea = "Spreads from the start and from the goal until the two meet.",
             .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by moves"},
             .values = VALUE_DISTANCE},
};
