// What an algorithm has done so far: its marks on each cell and, for a generator, the walls. The
// latest changes are kept, for stepping back.
#pragma once

#include "game/algorithms/search_record.h"

// At least 65,536 turns of any solver, and as many steps of anything.
enum { STEP_HISTORY_LENGTH = 1 << 18 };

typedef struct {
    uint8_t mark;  // a Mark
    uint8_t shade; // its value: one of 256 colours, or a sign
} CellMark;

typedef struct {
    CellIndex index;
    CellMark other; // the cell's mark before this change or, while it is undone, after it
    Direction wall; // the side whose wall comes or goes, or NO_DIRECTION
    bool follows;
} Change;

// Told of each wall that comes or goes.
typedef struct {
    void (*on_wall)(void *context, CellIndex index, Direction side);
    void *context;
} WallListener;

typedef struct {
    CellMark *cells; // by index
    uint64_t counts[MARK_COUNT];
    ValueKind values;
    uint64_t furthest; // the distance that has the last colour
    WallListener listener;
    SearchRecord search; // its owner may create it before the first step
    bool by_steps;       // each step counts as a turn

    Change *changes; // a ring
    uint64_t shown, recorded;
} StepHistory;

bool step_history_create(StepHistory *history, const Maze *maze, ValueKind values,
                         WallListener listener, Error *error);
void step_history_destroy(StepHistory *history);

// Only when there is nothing to redo.
void step_history_apply(StepHistory *history, Step step);

// These go back or on by one turn of the algorithm, and are false if there is none.
bool step_history_undo(StepHistory *history);
bool step_history_redo(StepHistory *history);
bool step_history_can_undo(const StepHistory *history);

// Where the algorithm stands. False before its first turn.
bool step_history_current(const StepHistory *history, CellIndex *index);
uint64_t step_history_visited(const StepHistory *history);
