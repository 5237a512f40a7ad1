// The player's body: a circle that slides along walls and round posts.
#pragma once

#include "sim/collision.h"
#include "sim/pose.h"
#include "sim/route_length.h"

#define STEP_SECONDS (1.0 / 120)
#define WALK_SPEED 1.9f // units a second
#define RUN_SPEED 3.6f
#define ROUGH_PACE 0.45f // times the speed on plain ground

typedef struct {
    Pose pose;
    Pose earlier; // a step ago, to draw between the two
    Point velocity;
    RouteLength walked;
    int32_t detour_steps; // left to a tour that was blocked in a maze with no grid

    // A small window of the maze round the walker, so that walking never waits for streamed chunks.
    Source *source;
    uint64_t revision;
    Maze nearby;
    Obstacles obstacles;
    Cell obstacles_cell; // which they are round
    const Gate *gates;   // those that it cannot pass
    size_t gate_count;
} Walker;

// Stands in the middle of `cell`, facing down its longest corridor.
bool walker_create(Walker *walker, Source *source, Cell cell, Error *error);
void walker_destroy(Walker *walker);

// Keeps the walker where it is, but has it collide with another source's walls.
void walker_change_source(Walker *walker, Source *source);

// Stands it in another cell, as if it were new, except for its count of moves and its gates.
bool walker_move_to(Walker *walker, Cell cell, Error *error);

// The gates must outlast the walker.
void walker_set_gates(Walker *walker, const Gate *gates, size_t count);

// Whether somebody in `cell` has come to a goal. A tile is smaller than the player, who may not fit
// on the goal's own.
bool walker_is_at_goal(const Source *source, Cell cell);

// Places it within its cell, with no movement to draw.
void walker_set_pose(Walker *walker, Pose pose);

// The same in any cell. Going into a neighbour counts as a move.
bool walker_carry(Walker *walker, Pose pose, Error *error);
void walker_look(Walker *walker, float turn, float tilt);

// One fixed step: eases toward a velocity, turns, and moves.
bool walker_step(Walker *walker, Point wished_velocity, float turn, Error *error);

// `blend` runs from 0, a step ago, to 1, now.
Pose walker_pose_between(const Walker *walker, float blend);
