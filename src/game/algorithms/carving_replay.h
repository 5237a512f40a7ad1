// The walls of a maze while its carving is replayed: a private copy that the steps open up, and the
// walls in view that are still sinking into the floor or rising from it. In a tiled maze it is one
// region that is carved again, and the rest stands round it as it is.
#pragma once

#include "game/algorithms/step_history.h"
#include "generate/recipe.h"
#include "maze/source.h"

enum { MOST_MOVING = 512 };

typedef struct {
    Cell cell;
    Direction side;
    float sunk;  // from 0 to 1
    bool rising; // until it is up, the source has a gap for it
} MovingWall;

typedef struct {
    Source source; // the walls as they are so far; it has no routes
    Source *finished;
    Maze cells;    // the cells being carved, numbered as the generator numbers them
    Maze standing; // on a stored plan, the source's cells: those, less the walls that are rising
    Cell watched_from;
    MovingWall moving[MOST_MOVING];
    size_t moving_count;
} Replay;

// Begins with every wall standing or, for a generator that builds them, with none. Release its
// source.
Replay *replay_create(Source *finished, const Recipe *recipe, Cell player, Error *error);

WallListener replay_listener(Replay *replay);
void replay_advance(Replay *replay, Cell watched_from, double seconds);
bool replay_is_raising(const Replay *replay);
