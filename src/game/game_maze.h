// A maze that is open in the game, with all that lasts as long as it does: its routes, and the
// table of the solvers that have been watched in it. Runs come and go within it.
#pragma once

#include "base/pool.h"
#include "game/loading/fingerprint.h"
#include "open/open.h"
#include "sim/ghost.h"
#include "sim/route_length.h"
#include "sim/things/things.h"
#include "solve/solution.h"

enum { MOST_SOLVERS = 9 }; // each has a key

// What a solver made of the maze, once it has been watched to the end.
typedef struct {
    bool known;
    Verdict verdict;
    uint64_t visited, moves, cost;
} SolverScore;

typedef struct RouteTask RouteTask;

typedef struct {
    int32_t references; // the current run and the previous one may share it
    OpenMaze open;
    Rules rules;
    Things *things;        // NULL if the rules have none, and until they are placed
    RouteTask *route_task; // NULL once it has ended
    bool has_routes;
    bool is_solvable; // from the start. This and the next come with the routes, if it is in memory
    RouteLength best;
    uint64_t lineage;                 // the same for every version of a maze that is being drawn on
    Fingerprint fingerprint;          // only if an edit made it; see game_maze_edited_fingerprint()
    struct GivenRoute *given_route;   // may be NULL
    Ghost ghost;                      // of the best run so far, to race; may be empty
    SolverScore scores[MOST_SOLVERS]; // in the order of the table of solvers
    Cell scored_from;                 // where those solvers started
} GameMaze;

// Takes over `open`, even when it fails, and starts finding its routes and placing its things on a
// worker.
GameMaze *game_maze_create(OpenMaze *open, Rules rules, Pool *pool, Error *error);
GameMaze *game_maze_hold(GameMaze *maze);
void game_maze_release(GameMaze *maze);

// Whether it can be copied and searched well within a frame.
static inline bool game_maze_is_small(const OpenMaze *maze) {
    return rect_cell_count(maze->source->bounds) <= 0x1p15;
}

// Only for an edited maze.
Fingerprint game_maze_edited_fingerprint(const GameMaze *maze);

static inline bool game_maze_awaits_things(const GameMaze *maze) {
    return maze->route_task && rules_have_things(maze->rules);
}

// Takes in the routes and the things if they have been found or, with `wait`, once they have.
bool game_maze_poll_routes(GameMaze *maze, bool wait, Error *error);
