// The state of a game: which maze is open, the run in it, and the algorithm being watched. Outside
// this folder it is only read. game/commands.h changes it, and game/update.h moves it on in time.
#pragma once

#include "game/algorithms/animation.h"
#include "game/editing/editor.h"
#include "game/game_maze.h"
#include "game/loading/maze_loader.h"
#include "sim/run.h"

typedef struct {
    bool has_at, has_facing;
    Cell at;
    ThirdNumber at_third; // the two are a WrittenCell
    double facing_degrees;
    Rules rules; // of the first maze
    bool solution;
    const Solver *solver;        // to animate from the start; may be NULL
    Rivals rivals;               // to race it
    const struct Lesson *lesson; // in place of those, in its own maze; may be NULL
    bool numbers;
    bool carve;   // replay the carving first
    double speed; // of animations and of the tour
    bool tour;
    const struct MouseOptions *mouse; // to run in each maze; may be NULL
    const char *route_path;           // of a route to walk in the first; may be NULL
    bool lockstep;                    // wait for all background work, so that runs repeat exactly
} GameOptions;

// Why a maze is being loaded, which decides how the player enters it.
typedef enum {
    LOAD_NEW_MAZE,
    LOAD_EMPTY_ROOM,
    LOAD_SAVED_MAZE,
    LOAD_MOVED_START,
    LOAD_MOVED_GOAL,
    LOAD_MOVED_ORIGIN,
} LoadReason;

typedef struct {
    GameOptions options;
    Pool *background;
    Events events; // since they were last taken

    GameMaze *maze;
    Run run;
    GameMaze *last_maze; // NULL if there is none to go back to
    Run last_run;
    bool route_shown;
    bool numbers_shown;
    Animation animation;
    Editor editor;
    struct Playback *playback; // of a mouse or a route, in this run; may be NULL
    uint64_t playback_count;   // of those begun, which tells one from another
    double playback_speed;     // for the next one

    MazeLoader *loader; // NULL unless a maze is on its way
    LoadReason load_reason;
    Rules load_rules; // for that maze: this one's, unless the command had its own
    RebuiltMask *masks;
} Game;

static inline Source *game_source(const Game *game) {
    return game->maze->open.source;
}

static inline Challenge game_challenge(const Game *game) {
    return game->maze->rules.challenge;
}

// Whether a level or a daily maze is under way with no help so far, so that help would cost.
bool game_is_at_stake(const Game *game);

// An algorithm that is being watched takes its place on the screen, and its keys.
static inline struct Playback *game_playback_shown(const Game *game) {
    return game->animation.info ? NULL : game->playback;
}

// The walls to draw and to walk among: the maze's own, or those of a carving in progress.
Source *game_walls(const Game *game);

// The source whose routes lead where the player should go next: to a key, or else to the goal.
Source *game_routes(const Game *game);

// From reaching the goal until the player walks away, or asks to see something else.
bool game_shows_result(const Game *game);

// Whether only its clock would change, if there were no input.
bool game_is_still(const Game *game);
