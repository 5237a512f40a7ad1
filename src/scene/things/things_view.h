// How a run's things look at this moment, for the 3D view, the maps and the HUD alike.
#pragma once

#include "scene/things/emblem.h"
#include "sim/run.h"

// A straight or curved length of gate, measured from the centre of the cell before it.
typedef struct {
    Cell cell, beyond;
    Edge edge;
} Fence;

typedef struct {
    Fence fences[MOST_DOORWAYS];
    size_t fence_count;
    Cell key;
    float opened; // from 0 while it is shut to 1
    float taken;  // the same for its key, which flies to the player
} GateView;

typedef struct {
    GateView gates[MOST_GATES];
    size_t gate_count, keys_found;
    const ChalkMarks *chalk;

    const Pursuer *pursuer; // NULL if there is none
    const Maze *loops;      // for the indices of its search
    Pose pursuer_pose;
    float hop;             // how far through one it is, from 0 to 1
    size_t first_searched; // those before have faded, or are too many to show
    float since_caught;    // seconds
} ThingsView;

void things_view_update(ThingsView *view, const Run *run);

// A cell that the pursuer's search has reached.
typedef struct {
    Cell cell;
    float age; // from 0 as the search arrives to 1 when its mark is gone
} SearchMark;

// Call with `*cursor` at `first_searched`, until it returns false.
bool things_view_next_search_mark(const ThingsView *view, const FloorPlan *plan, size_t *cursor,
                                  SearchMark *mark);

// The paw prints ahead of the pursuer, on the way that it means to take. Returns how many.
enum { MOST_PAW_PRINTS = MOST_MOVES_PLANNED };
size_t things_view_paw_prints(const ThingsView *view, const FloorPlan *plan,
                              Pose prints[MOST_PAW_PRINTS]);
