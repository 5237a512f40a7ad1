// Where a maze begins and ends: one start, and one or more goals.
#pragma once

#include "maze/numbering.h"

typedef struct {
    bool has_start; // false only while a file's ends are still being worked out
    Cell start;
    Cell *goals;
    size_t goal_count;
    size_t goal_capacity;
} Ends;

// Ends that the user has put somewhere else.
typedef struct {
    bool has_from, has_to;
    Cell from, to;
    bool are_written; // they are still a user's numbers, and may have a third; see WrittenCell
    ThirdNumber from_third, to_third;
    bool from_in_pixels, to_in_pixels; // of the picture that the maze is read from
} MovedEnds;

// Takes the ends that `later` moves, and keeps the others.
void moved_ends_update(MovedEnds *moved, MovedEnds later);

// Turns ends as they were written into the cells of a maze.
bool moved_ends_resolve(MovedEnds *moved, Numbering numbering, Shape shape, Error *error);

void ends_set_start(Ends *ends, Cell start);
bool ends_add_goal(Ends *ends, Cell goal, Error *error);
bool ends_move(Ends *ends, MovedEnds moved, Error *error);
bool ends_copy(const Ends *ends, Ends *copy, Error *error);
void ends_destroy(Ends *ends);

bool ends_is_goal(const Ends *ends, Cell cell);

// The goal that is nearest in a straight line, ignoring walls.
Cell ends_nearest_goal(const Ends *ends, Cell cell);
