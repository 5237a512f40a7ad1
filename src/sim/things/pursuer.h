// The pursuer. It stands still while a breadth-first search looks for the player, and then walks
// the first part of the way that was found, even if they have moved on. It keeps to the maze's
// loops, so a dead end is a hiding place: it comes as far as the mouth, and then goes home.
//
// All of it is counted in cells and in steps of the simulation.
#pragma once

#include "sim/pose.h"
#include "sim/things/things.h"

enum { MOST_CELLS_SEARCHED = 1 << 14, MOST_MOVES_PLANNED = 40 };

typedef enum { PURSUER_ASLEEP, PURSUER_SEARCHING, PURSUER_WALKING } PursuerState;

typedef struct {
    uint32_t index; // a CellIndex
    uint32_t moves; // from where the search began
} SearchedCell;

typedef struct {
    PursuerState state;
    uint32_t elapsed, duration; // steps of this sleep, this search or this move
    bool hunting;               // else it is on its way home
    bool has_last_seen;
    Cell last_seen; // where the player last was on the loops

    // The cells that it means to walk through. It is at number `moved`, or leaving that.
    Cell way[MOST_MOVES_PLANNED + 1];
    size_t planned, moved;
    float facing; // at the end of the last move; only for drawing

    // The latest search: its cells in the order that they were reached, and its age in steps.
    SearchedCell *searched;
    size_t searched_count;
    uint32_t search_duration, search_age;
    uint8_t *states; // the solver's, all zero between searches
} Pursuer;

// It begins asleep. Destroy it whether or not this succeeds.
bool pursuer_create(Pursuer *pursuer, const Things *things, Cell cell, Error *error);
void pursuer_destroy(Pursuer *pursuer);

// Puts it to sleep in a cell for a few seconds.
void pursuer_rest(Pursuer *pursuer, Cell cell);

// One fixed step. `player` is NULL while it is to take no notice of them.
bool pursuer_step(Pursuer *pursuer, const Things *things, size_t gates_open, const Cell *player,
                  Error *error);

// The cell that it is in, which changes half way through a move.
Cell pursuer_cell(const Pursuer *pursuer);
bool pursuer_catches(const Pursuer *pursuer, const FloorPlan *plan, Cell player);

// Where it is as the crow flies, for somebody to hear or be shown.
typedef struct {
    float turn;     // radians to their right
    float nearness; // from 1 at their side to 0 out of earshot
} Bearing;

Bearing pursuer_bearing(const Pursuer *pursuer, const FloorPlan *plan, Pose listener);

// Where to draw it, `blend` of a step from now.
Pose pursuer_pose(const Pursuer *pursuer, const FloorPlan *plan, float blend);
