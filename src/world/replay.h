// The walls of a maze while its carving is replayed: a private copy that the steps open up, and the
// walls near the player that are still sinking into the floor. In a tiled maze it is one region
// that is carved again, and the rest stands round it as it is.
#pragma once

#include "generate/recipe.h"
#include "maze/source.h"
#include "world/chalkboard.h"

enum { MOST_SINKING = 512 };

typedef struct {
    Cell cell;
    Direction side;
    float sunk; // from 0 to 1
} SinkingWall;

typedef struct {
    Source source; // it has no routes
    Source *finished;
    Maze cells; // those that are carved, laid out as their carver has them
    Cell watched_from;
    SinkingWall sinking[MOST_SINKING];
    size_t sinking_count;
} Replay;

// Begins with every wall standing or, for a generator that builds them, with none. Release its
// source.
Replay *replay_create(Source *finished, const Recipe *recipe, Cell player, Error *error);

WallKeeper replay_keeper(Replay *replay);
void replay_advance(Replay *replay, Cell player, double seconds);
