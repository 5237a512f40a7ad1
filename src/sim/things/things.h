// The things in one maze: its gates and keys, the ways from key to key, and where the pursuer may
// go. They follow from the maze and the rules alone, and never change once they are placed.
#pragma once

#include "sim/route_length.h"
#include "sim/things/gate_placement.h"

#define MOST_CELLS_WITH_THINGS 0x1p24

// The maze as it is with some number of gates open, from none to all.
typedef struct {
    // The other gates are walls in it, and its goal is the next key. The last stage's is the maze's
    // own source.
    Source *routes;
    Maze loops; // where the pursuer goes; see sim/things/loops.h
    Cell home;  // where it sleeps. Until there are loops, that is behind a later gate
} Stage;

typedef struct {
    Rules rules;
    Gates gates;
    bool has_pursuer;
    Stage stages[MOST_GATES + 1];
} Things;

// Also finds the source's own routes. A maze that is too large gets no things. Destroy them only if
// this succeeds.
bool things_place(Things *things, Source *source, Rules rules, Progress progress, Error *error);
void things_destroy(Things *things);

// What to tell somebody who asked for more than fits. False if it all did.
bool things_describe_shortfall(const Things *things, char *text, size_t size);

// How many gates lie between the start and a cell.
size_t things_gates_before(const Things *things, Cell cell);

// Measures the cheapest way from a cell to the goal that fetches every key still ahead, giving up
// after `most_moves`.
bool things_measure_best(const Things *things, Cell from, uint64_t most_moves, RouteLength *length,
                         Error *error);

// Of where everything is, to show that a released level has not changed.
uint64_t things_hash(const Things *things);
