// A micromouse in a flat square maze, which senses and moves by the rules of the mms simulator.
#pragma once

#include "maze/source.h"
#include "mouse/markings.h"
#include "mouse/stats.h"

// Eighths of a circle, clockwise from north, which is up on the map.
typedef int32_t Heading;

enum { HEADINGS = 8 };

// A place in half steps from the maze's top left corner. A cell's centre has two odd numbers, the
// middle of an edge has one, and a post has none.
typedef struct {
    int64_t x, y;
} HalfPlace;

typedef struct {
    HalfPlace place;
    Heading heading;
} MousePose;

typedef struct {
    const Source *source;
    Maze window; // some of its cells, round those last asked about
    MousePose pose;
    Cell cell;          // on an edge, the one that it was going into
    bool reset_pressed; // and not yet acknowledged
    Markings markings;
    MouseStats stats;
    uint64_t visited, crashes;

    // These stop once it has entered a goal.
    bool solved;
    uint64_t moves, cost;
    Direction *path; // from the start, since the last reset
    size_t path_length, path_capacity;
} Mouse;

// Fails, naming the reason, unless a mouse can run in this maze.
bool mouse_check_maze(const Source *source, Error *error);

// At the maze's start, facing north. The source must outlast it. Destroy it even if this fails.
bool mouse_create(Mouse *mouse, const Source *source, Error *error);
void mouse_destroy(Mouse *mouse);

// A mouse counts rows upward from the bottom. This turns its numbers into a cell, and back again.
static inline Cell mouse_flip(const Source *source, Cell cell) {
    return (Cell){cell.x, source->bounds.height - 1 - cell.y};
}

static inline Heading heading_turned(Heading heading, int32_t eighths) {
    return (heading + eighths + HEADINGS) % HEADINGS;
}

// The pose half a step further on, and the cell whose floor that half step crosses.
MousePose mouse_pose_ahead(MousePose pose);
Cell mouse_cell_ahead(MousePose pose);

// How many half steps, up to `most`, are free in the direction that is `eighths` to its right.
bool mouse_look(Mouse *mouse, int32_t eighths, int64_t most, int64_t *clear, Error *error);

// Goes as far as it can. It has crashed if that is less than was asked, or is nothing.
bool mouse_move(Mouse *mouse, int64_t half_steps, bool *crashed, Error *error);
void mouse_turn(Mouse *mouse, int32_t eighths);
void mouse_return_to_start(Mouse *mouse);

// Its way to the goal, once it has solved the maze. For the caller to destroy.
bool mouse_route(const Mouse *mouse, Route *route, Error *error);
