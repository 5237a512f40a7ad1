// What a solver knows so far, as its steps tell it: each cell's cost and parent, and the order of
// the cells that wait. A StepHistory keeps one up to date, forward and back.
#pragma once

#include "maze/observer.h"
#include "solve/explanation.h"

typedef enum { CELL_UNSEEN, CELL_WAITING, CELL_VISITED } CellStatus;

typedef struct {
    uint32_t cost, rank;
    uint32_t arrival; // the step at which it took its place in the queue
    uint32_t slot;    // in `waiting`
    uint8_t status;   // a CellStatus
    Direction back;   // to its parent, or NO_DIRECTION
} CellRecord;

// The latest step.
typedef struct {
    CellIndex index;
    StepKind kind;
    Direction ahead;      // where its sign points, if it has one
    uint32_t stack_depth; // after it
} LatestStep;

// What a step replaced or, while it is undone, what it brings.
typedef struct {
    CellRecord cell;
    LatestStep latest;
} RecordChange;

typedef struct {
    const Maze *maze;
    const Explanation *explanation;
    CellRecord *cells;  // by index; NULL if no record is kept
    CellIndex *waiting; // in no order
    uint32_t waiting_count;
    LatestStep latest;
    RecordChange *changes; // a ring
    size_t ring_length;
} SearchRecord;

bool search_record_create(SearchRecord *record, const Maze *maze, const Explanation *explanation,
                          size_t ring_length, Error *error);
void search_record_destroy(SearchRecord *record);

// Steps are numbered from 0. A new one is prepared; exchanging then does it, or undoes it again.
void search_record_prepare(SearchRecord *record, uint64_t number, Step step);
void search_record_exchange(SearchRecord *record, uint64_t number, CellIndex index);

// How many cells the solver's stack or queue holds.
uint32_t search_record_agenda_length(const SearchRecord *record);
// Gives up to `most` of them, beginning with the next to be taken, and says how many that was.
size_t search_record_agenda(const SearchRecord *record, CellIndex *cells, size_t most);

// The guess at the cost to come, for a solver that makes one.
static inline uint32_t search_record_guess(const SearchRecord *record, CellRecord cell) {
    return record->explanation->figures == FIGURES_TOTAL ? cell.rank - cell.cost : cell.rank;
}

// The figure that the solver goes by.
static inline uint32_t search_record_key(const SearchRecord *record, CellRecord cell) {
    return record->explanation->figures == FIGURES_COST ? cell.cost : cell.rank;
}
