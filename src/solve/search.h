// What a solver works on. It keeps a nibble a cell: whether the cell is a goal, and its way back,
// the side through which the search first entered it. Followed from a goal, those are the route.
#pragma once

#include "base/progress.h"
#include "maze/ends.h"
#include "maze/observer.h"

typedef enum {
    VERDICT_SOLVED,
    VERDICT_NO_ROUTE,
    VERDICT_GAVE_UP, // there may be a route, but this solver cannot find it
    VERDICT_NO_MEMORY,
} Verdict;

enum {
    STATE_WAY = 7,  // 0: not reached yet; else 1 + the way back
    STATE_ROOT = 7, // in place of a way back, where the search began
    STATE_GOAL = 8,
};

typedef struct {
    Maze maze;
    const Cell *roots; // the start; or, for routes from everywhere, the goals
    size_t root_count;
    const Ends *ends;
    uint8_t *states;
    Observer observer;
    Progress progress;
    uint64_t visited;
    CellIndex found; // the goal that was reached
    bool stopped;
} Search;

static inline void search_flag_goals(Search *search) {
    for (size_t i = 0; i < search->ends->goal_count; i++) {
        nibble_merge(search->states, maze_index(&search->maze, search->ends->goals[i]), STATE_GOAL);
    }
}

static ALWAYS_INLINE bool search_has_reached(const Search *search, CellIndex index) {
    return nibble_get(search->states, index) & STATE_WAY;
}

// The side through which a cell was first entered, or NO_DIRECTION.
static ALWAYS_INLINE Direction states_way_back(const uint8_t *states, CellIndex index) {
    const uint32_t way = nibble_get(states, index) & STATE_WAY;
    return way == 0 || way == STATE_ROOT ? NO_DIRECTION : (Direction)(way - 1);
}

// A cell's passages, less the one that the search came in by.
static ALWAYS_INLINE DirectionSet search_exits_onward(const Search *search, CellIndex index) {
    const DirectionSet back = 1U << (nibble_get(search->states, index) & STATE_WAY) >> 1;
    return maze_exits(&search->maze, index) & ~back;
}

static ALWAYS_INLINE CellIndex search_root(Search *search, size_t root) {
    const CellIndex index = maze_index(&search->maze, search->roots[root]);
    nibble_merge(search->states, index, STATE_ROOT);
    return index;
}

// Records the way back from a cell that has not been reached before.
static ALWAYS_INLINE void search_reach(Search *search, CellIndex index, Direction back) {
    assert(!search_has_reached(search, index));
    nibble_merge(search->states, index, back + 1U);
}

static ALWAYS_INLINE bool search_is_goal(const Search *search, CellIndex index) {
    return nibble_get(search->states, index) & STATE_GOAL;
}

static ALWAYS_INLINE void search_report(Search *search, Step step) {
    if (search->observer.on_step && !search->stopped) {
        search->stopped = !observer_notify(search->observer, step);
    }
}

// A cell that joins the frontier does so in the same turn as the visit that uncovered it.
static ALWAYS_INLINE void search_mark(Search *search, CellIndex index, Mark mark, uint64_t value) {
    search_report(search,
                  (Step){index, (uint32_t)value, (uint8_t)mark, .follows = mark == MARK_FRONTIER,
                         .back = states_way_back(search->states, index), .rank = (uint32_t)value});
}

// The same, for a cell whose place in the frontier does not go by its cost.
static ALWAYS_INLINE void search_mark_ranked(Search *search, CellIndex index, Direction back,
                                             uint64_t cost, uint64_t rank) {
    search_report(search, (Step){index, (uint32_t)cost, MARK_FRONTIER, .follows = true,
                                 .back = back, .rank = (uint32_t)rank});
}

// Call once for each distinct cell.
static ALWAYS_INLINE void search_count(Search *search) {
    search->visited++;
    if (!progress_tick(search->progress, search->visited, search->visited,
                       (uint64_t)search->maze.index_count)) {
        search->stopped = true;
    }
}

// Counts and marks a cell on its first visit, and says whether it is a goal.
static ALWAYS_INLINE bool search_visit_ranked(Search *search, CellIndex index, uint64_t value,
                                              uint64_t rank) {
    search_report(search,
                  (Step){index, (uint32_t)value, MARK_VISITED,
                         .back = states_way_back(search->states, index), .rank = (uint32_t)rank});
    search_count(search);
    search->found = index;
    return search_is_goal(search, index);
}

static ALWAYS_INLINE bool search_visit(Search *search, CellIndex index, uint64_t value) {
    return search_visit_ranked(search, index, value, value);
}

// False, with an error, if the search was stopped or ran out of memory. "No route" is a success.
static inline bool search_succeeded(const Search *search, Verdict verdict, Error *error) {
    if (search->stopped) {
        return FAIL_STOPPED(error);
    }
    return verdict != VERDICT_NO_MEMORY || FAIL_NO_MEMORY(error);
}
