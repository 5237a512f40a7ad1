// Greedy best-first search: always visit the waiting cell that looks nearest to a goal, whatever it
// cost to get there. In the open it heads straight for the goal. Walls and rough ground fool it, so
// its route can be any length.
#include "base/memory.h"
#include "solve/heuristic.h"
#include "solve/solver.h"

#include <stdlib.h>

typedef struct {
    CellIndex index;
    uint64_t guess, cost;
} Entry;

typedef struct {
    Entry *entries;
    size_t count, capacity;
} Stack;

// A priority queue in three stacks, one for each remainder of the guess. A new guess is within one
// of the least, so none with the same remainder is lower, and each stack has its least on top.
enum { STACKS = 3 };

static ALWAYS_INLINE bool add(Stack stacks[STACKS], Entry entry) {
    Stack *stack = &stacks[entry.guess % STACKS];
    assert(stack->count == 0 || entry.guess <= stack->entries[stack->count - 1].guess);
    if (!RESERVE(stack->entries, stack->count, stack->capacity)) {
        return false;
    }
    stack->entries[stack->count++] = entry;
    return true;
}

static ALWAYS_INLINE bool take(Stack stacks[STACKS], Entry *least) {
    Stack *best = NULL;
    for (Stack *stack = stacks; stack < stacks + STACKS; stack++) {
        if (stack->count > 0 && (!best || stack->entries[stack->count - 1].guess < least->guess)) {
            best = stack;
            *least = stack->entries[stack->count - 1];
        }
    }
    if (best) {
        best->count--;
    }
    return best != NULL;
}

static ALWAYS_INLINE Verdict search_nearest_first(Search *search) {
    const Maze *maze = &search->maze;
    const Target target = target_of(maze, search->ends);
    Stack stacks[STACKS] = {0};
    Entry here = {search_root(search, 0), heuristic(maze, &target, search->roots[0]), 0};
    bool has_memory = add(stacks, here);
    bool at_goal = false;
    while (!at_goal && has_memory && !search->stopped && take(stacks, &here)) {
        at_goal = search_visit_ranked(search, here.index, here.cost, here.guess);
        const Cell cell = maze_cell(maze, here.index);
        for (DirectionSet exits = at_goal ? 0 : search_exits_onward(search, here.index); exits;
             exits &= exits - 1) {
            const Direction onward = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here.index, onward);
            if (!search_has_reached(search, next)) {
                const Direction back = maze_back(maze, here.index, onward);
                const Entry entry = {next, heuristic_beyond(maze, &target, cell, onward, next),
                                     here.cost + maze_cost(maze, next)};
                search_reach(search, next, back);
                has_memory &= add(stacks, entry);
                search_mark_ranked(search, next, back, entry.cost, entry.guess);
            }
        }
    }
    for (size_t i = 0; i < STACKS; i++) {
        free(stacks[i].entries);
    }
    return !has_memory ? VERDICT_NO_MEMORY : at_goal ? VERDICT_SOLVED : VERDICT_NO_ROUTE;
}

DEFINE_SOLVE(greedy_solve, search_nearest_first)

static const Explanation explanation = {
    .agenda = AGENDA_QUEUE,
    .agenda_title = "Queue, least guess first",
    .figures = FIGURES_GUESS,
    .code = {{"queue the start", 0},
             {"while the queue is not empty:", ON(STEP_FAIL)},
             {"  take the cell with least guess h", ON(STEP_START) | ON(STEP_VISIT)},
             {"  if it is a goal: stop", ON(STEP_SUCCEED)},
             {"  for each new neighbour:", 0},
             {"    queue it, whatever it costs", ON(STEP_QUEUE)}},
    .sentences = {[STEP_START] = "{cell} is the start, and the guess is h = {guess}",
                  [STEP_VISIT] = "{cell} is taken: no waiting cell has a guess below {guess}",
                  [STEP_QUEUE] =
                      "{cell} has the guess {guess}, and costs {cost} by way of {parent}"},
};

const Solver greedy_solver = {
    .name = "greedy",
    .solve = greedy_solve,
    .explanation = &explanation,
    .info = {.title = "Greedy best-first",
             .idea = "Visits the cell that looks nearest the goal, whatever it cost.",
             .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by cost"},
             .values = VALUE_DISTANCE},
};
