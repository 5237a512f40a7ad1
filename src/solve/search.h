// What a solver works with. It keeps a nibble a cell: whether the cell is a goal, and the way by
// which the search first came there. Followed backward from a goal, those ways are the route.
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
    NOTE_WAY = 7,  // 0: not reached yet; else 1 + the direction of the move that entered the cell
    NOTE_ROOT = 7, // the way of a cell where the search began
    NOTE_GOAL = 8,
};

typedef struct {
    Maze maze;
    const Cell *roots; // the start; or, for routes from everywhere, the goals
    size_t root_count;
    const Ends *ends;
    uint8_t *notes;
    Observer observer;
    Progress progress;
    uint64_t visited;
    Spot found; // the goal that was reached
    bool stopped;
} Search;

static ALWAYS_INLINE bool search_has_reached(const Search *search, Spot spot) {
    return nibble_get(search->notes, spot) & NOTE_WAY;
}

// The direction of the move that first entered a cell, or NO_DIRECTION.
static ALWAYS_INLINE Direction notes_way_in(const uint8_t *notes, Spot spot) {
    const uint32_t way = nibble_get(notes, spot) & NOTE_WAY;
    return way == 0 || way == NOTE_ROOT ? NO_DIRECTION : (Direction)(way - 1);
}

// A cell's passages, less the one that the search came in by.
static ALWAYS_INLINE DirectionSet search_exits_onward(const Search *search, Spot spot) {
    static const uint8_t way_back[GRID_COUNT][NOTE_WAY + 1] = {
        [GRID_SQUARE] = {0, 1 << 2, 1 << 3, 1 << 0, 1 << 1},
        [GRID_HEX] = {0, 1 << 3, 1 << 4, 1 << 5, 1 << 0, 1 << 1, 1 << 2},
    };
    const DirectionSet back =
        way_back[search->maze.grid][nibble_get(search->notes, spot) & NOTE_WAY];
    return maze_exits(&search->maze, spot) & ~back;
}

static ALWAYS_INLINE Spot search_root(Search *search, size_t index) {
    const Spot spot = maze_spot(&search->maze, search->roots[index]);
    nibble_merge(search->notes, spot, NOTE_ROOT);
    return spot;
}

// Notes the way into a cell that has not been reached before.
static ALWAYS_INLINE void search_reach(Search *search, Spot spot, Direction way_in) {
    nibble_merge(search->notes, spot, way_in + 1U);
}

static ALWAYS_INLINE bool search_is_goal(const Search *search, Spot spot) {
    return nibble_get(search->notes, spot) & NOTE_GOAL;
}

// A cell that joins the frontier does so in the same turn as the visit that uncovered it.
static ALWAYS_INLINE void search_mark(Search *search, Spot spot, Mark mark, uint64_t value) {
    if (search->observer.on_step && !search->stopped) {
        const Step step = {spot, (uint32_t)value, (uint8_t)mark, .follows = mark == MARK_FRONTIER};
        search->stopped = !observer_tell(search->observer, step);
    }
}

// Call once for each distinct cell.
static ALWAYS_INLINE void search_count(Search *search) {
    search->visited++;
    if (!progress_tick(search->progress, search->visited, search->visited,
                       (uint64_t)search->maze.spot_count)) {
        search->stopped = true;
    }
}

// Counts and marks a cell on its first visit, and says whether it is a goal.
static ALWAYS_INLINE bool search_visit(Search *search, Spot spot, uint64_t value) {
    search_mark(search, spot, MARK_VISITED, value);
    search_count(search);
    search->found = spot;
    return search_is_goal(search, spot);
}

// Whether a finished search gave an answer, be it yes or no.
static inline bool search_succeeded(const Search *search, Verdict verdict, Error *error) {
    if (search->stopped) {
        return FAIL_STOPPED(error);
    }
    return verdict != VERDICT_NO_MEMORY || FAIL_NO_MEMORY(error);
}
