// The changes that somebody can make to a maze by hand.
#pragma once

#include "base/list.h"
#include "maze/ends.h"
#include "maze/maze.h"

typedef enum {
    EDIT_BUILD_WALL, // on `side`, like the next
    EDIT_REMOVE_WALL,
    EDIT_BUILD_BLOCK, // these two are only for a maze whose walls are blocks
    EDIT_REMOVE_BLOCK,
    EDIT_ADD_MUD,
    EDIT_REMOVE_MUD,
    EDIT_MOVE_START,
    EDIT_MOVE_GOAL, // it replaces all the goals
} EditKind;

typedef struct {
    EditKind kind;
    Cell cell; // may be outside the maze
    Direction side;
} Edit;

typedef LIST_OF(Edit) EditList;

bool edit_list_add(EditList *list, Edit edit, Error *error);

// The optional planes that a maze must have for these edits.
Planes edits_planes(const Edit *edits, size_t count);

static inline bool maze_has_floor(const Maze *maze, Cell cell) {
    return rect_contains(maze->area, cell) && !maze_is_solid(maze, maze_index(maze, cell));
}

// Whether a side of a cell could be open: it joins two cells of floor, both land or both water.
bool edit_can_open(const Maze *maze, Cell cell, Direction side);

// False for an edit that would change nothing, or would break a rule: the outer wall stays, no end
// is buried, and the start is never a goal.
bool edit_is_possible(const Maze *maze, const Ends *ends, Edit edit);

// Does nothing unless it is possible.
void edit_apply(Maze *maze, Ends *ends, Edit edit);
