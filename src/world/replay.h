// The walls of a maze while its carving is replayed: a private copy that the steps open up, and the
// walls near the player that are still sinking into the floor.
#pragma once

#include "maze/source.h"
#include "world/chalkboard.h"

enum { MOST_SINKING = 512 };

typedef struct {
    Cell cell;
    Direction side;
    float sunk; // from 0 to 1
} SinkingWall;

typedef struct {
    Source *source;
    Maze cells; // the source's own, to change
    Cell watched_from;
    SinkingWall sinking[MOST_SINKING];
    size_t sinking_count;
} Replay;

// Begins with every wall standing or, for a generator that builds them, with none.
Replay *replay_create(const Source *finished, bool builds_walls, Error *error);
void replay_destroy(Replay *replay);

WallKeeper replay_keeper(Replay *replay);
void replay_advance(Replay *replay, Cell player, double seconds);
