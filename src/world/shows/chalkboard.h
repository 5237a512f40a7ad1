// What an algorithm has done so far: its marks on each cell and, for a generator, the walls. The
// latest changes are kept, for stepping back.
#pragma once

#include "maze/observer.h"

// At least 65,536 turns of any solver, and as many steps of anything.
enum { CHALKBOARD_HISTORY = 1 << 18 };

typedef struct {
    uint8_t mark;  // a Mark
    uint8_t shade; // its value: a place in a cycle of 256 colours, or a sign
} Chalk;

typedef struct {
    Spot spot;
    Chalk other;    // the state before or, once undone, after
    Direction wall; // the side whose wall comes or goes, or NO_DIRECTION
    bool follows;
} Change;

// Told of each wall that comes or goes.
typedef struct {
    void (*on_wall)(void *context, Spot spot, Direction side);
    void *context;
} WallKeeper;

typedef struct {
    Chalk *cells; // by spot
    uint64_t counts[MARK_COUNT];
    ValueKind values;
    uint64_t shade_cycle; // the distance at which the colours come round again
    WallKeeper keeper;
    Change *history; // a ring
    uint64_t shown, recorded;
} Chalkboard;

bool chalkboard_create(Chalkboard *board, const Maze *maze, ValueKind values, WallKeeper keeper,
                       Error *error);
void chalkboard_destroy(Chalkboard *board);

// Only when there is nothing to redo.
void chalkboard_apply(Chalkboard *board, Step step);

// Each moves by one turn, and is false if there is none.
bool chalkboard_undo(Chalkboard *board);
bool chalkboard_redo(Chalkboard *board);

// Where the algorithm stands. False before its first turn.
bool chalkboard_current(const Chalkboard *board, Spot *spot);
uint64_t chalkboard_visited(const Chalkboard *board);
