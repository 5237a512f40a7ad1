// The state of a game, and how input and time change it. Nothing here draws.
#pragma once

#include "world/action.h"
#include "world/cameras/rig.h"
#include "world/maker.h"
#include "world/maps/map_view.h"
#include "world/settings.h"
#include "world/shows/animation.h"
#include "world/visit.h"
#include "world/walls/rise.h"

typedef struct {
    CameraMode camera;
    int32_t map_zoom;
    bool has_camera, has_at, has_facing;
    Cell at;
    double facing_degrees;
    bool solution;
    const Solver *solver; // to animate from the start; may be NULL
    bool carve;           // replay the carving first
    double speed;         // of animations and of the tour
    bool no_minimap;
    bool tour;
    bool opening_help;
    bool lockstep; // wait for all background work, so that runs repeat exactly
} GameOptions;

typedef enum {
    ARRIVE_AFRESH,
    ARRIVE_SAVED,
    ARRIVE_AT_START, // in the same maze with other ends, like the next
    ARRIVE_IN_PLACE,
    ARRIVE_CARVING,
} ArrivalKind;

struct Game {
    GameOptions options;
    Settings settings;
    Pool *background;
    Visit *visit;
    Visit *last_visit; // may be NULL
    Maker *maker;      // NULL unless a new maze is on its way
    ArrivalKind arrival;
    RebuiltMask *masks;
    bool saved_maze_refused; // the notice says why
    Rise rise;
    Animation animation;
    const Solver *solver_after_carving; // may be NULL

    double seconds;     // since the game began
    double unsimulated; // less than one step
    CameraMode camera;  // never the map, which lies over it
    Rig rig;
    MapFocus map_focus;
    bool has_hovered;
    Cell hovered; // under the pointer, on the full map
    bool risen_for_carving;
    bool map_shown;
    bool minimap_shown;
    bool solution_shown;
    bool trail_shown;
    bool help_shown;
    bool statistics_shown;
    bool touring;
    double opening_help_until;
    char notice[ERROR_MESSAGE_SIZE];
    double notice_until;
};

// Takes over `maze`. Destroy the game whether or not this succeeds.
bool game_create(Game *game, OpenMaze *maze, GameOptions options, Error *error);
void game_destroy(Game *game);

bool game_advance(Game *game, const Controls *controls, double seconds, Error *error);
void game_act(Game *game, Action action);

// Shows a line of text for a few seconds.
void game_notify(Game *game, const char *text);

// The walls to draw and to walk among: the maze's own, or those of a carving in progress.
Source *game_walls(const Game *game);

// Where to draw the player, between two steps of the simulation.
Pose game_pose(const Game *game);
bool game_shows_solved_screen(const Game *game);
bool game_shows_minimap(const Game *game);

// Whether only its clock would change, if there were no input.
bool game_is_still(const Game *game);
